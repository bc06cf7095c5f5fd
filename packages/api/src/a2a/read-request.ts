import { A2A_PROTOCOL_VERSION, A2A_VERSION_HEADER } from '@a2a-js/sdk';
import { A2A_ERROR_CODE, VersionNotSupportedError } from '@a2a-js/sdk/errors';
import type { Context } from 'hono';
import * as z from 'zod';
import { field, isProblem, limits, readInput } from '@claimboard/contract';
import { exchangeOf } from '../exchange.ts';
import { parseJsonBody, readBody } from '../rest/read-body.ts';
import { rpcError } from './errors.ts';

const envelopeSchema = z.object({
  jsonrpc: z.literal('2.0'),
  id: z.union([z.string(), z.int(), z.null()]).default(null),
  method: z.string().min(1),
  params: z.unknown().optional(),
});
export type RpcRequest = z.infer<typeof envelopeSchema>;

const text = z.string().optional();
const count = z.int().optional();
const flag = z.boolean().optional();
const metadata = z.looseObject({}).optional();
// Being nullable keeps them from the loose reading, which would drop an empty text.
const parts = field
  .list(z.unknown())
  .pipe(z.array(z.looseObject({ text: text.nullable() })))
  .nullable();

// The SDK would read "false" as true, "" as 0, and an object as "[object Object]".
const paramsSchema = z.looseObject({
  message: z
    .looseObject({ messageId: text, taskId: text, contextId: text, parts: parts.optional(), metadata })
    .optional(),
  configuration: z.looseObject({ returnImmediately: flag, historyLength: count }).optional(),
  metadata,
  historyLength: count,
  pageSize: count,
  includeArtifacts: flag,
});

export async function readRequest(context: Context): Promise<RpcRequest> {
  const bytes = await readBody(exchangeOf(context), limits.requestBytes);
  let body: unknown;
  try {
    body = parseJsonBody(bytes);
  } catch (error) {
    if (!isProblem(error, 'invalid_input')) throw error;
    throw rpcError(A2A_ERROR_CODE.PARSE_ERROR, error.message);
  }
  const { data } = envelopeSchema.safeParse(body);
  if (data) return data;
  throw rpcError(A2A_ERROR_CODE.INVALID_REQUEST, 'A request needs "jsonrpc": "2.0", a method and an id.');
}

/** Reads them by their declared types, as every other interface does. */
export function readParams({ params }: RpcRequest): object {
  return readInput(paramsSchema, params ?? {});
}

/** A patch number makes no difference to the protocol. */
export function checkVersion(context: Context): void {
  const version =
    exchangeOf(context).header(A2A_VERSION_HEADER.toLowerCase()) || context.req.query(A2A_VERSION_HEADER);
  if (version?.split('.', 2).join('.') === A2A_PROTOCOL_VERSION) return;
  const asked = version ? `A2A ${version}` : 'A request with no version is A2A 0.3, which';
  throw new VersionNotSupportedError(
    `${asked} is not supported. Send the header "${A2A_VERSION_HEADER}: ${A2A_PROTOCOL_VERSION}".`,
  );
}
