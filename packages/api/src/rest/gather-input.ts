import { ClaimboardError, hasJsonBody, invalidField, limits, type Operation } from '@claimboard/contract';
import type { Exchange } from '../exchange.ts';
import { parseJsonBody, readBody } from './read-body.ts';

/** Where a request was sent, and the fields that its route found in the path. */
export interface Target {
  url: string;
  params: Record<string, string>;
}

function queryFields(url: string): Record<string, unknown> {
  try {
    // Parsers of URLs put up with bytes that are not UTF-8, which would alter a key or a query silently.
    if (url.includes('%')) decodeURIComponent(url.replace(/%(?![\da-f]{2})/gi, '%25'));
  } catch {
    throw new ClaimboardError('invalid_input', 'The URL is not percent-encoded UTF-8.');
  }
  if (!url.includes('?')) return {};
  const query = new URL(url).searchParams;
  for (const field of query.keys())
    if (query.getAll(field).length > 1) throw invalidField(field, 'is given twice');
  return Object.fromEntries(query);
}

/** Collects an operation's input from where the contract lays it out. Checking it is the contract's job. */
export async function gatherInput(
  exchange: Exchange,
  { url, params }: Target,
  operation: Operation,
): Promise<Record<string, unknown>> {
  const fields = queryFields(url);
  const maxBytes = operation.maxRequestBytes ?? limits.requestBytes;
  const body = hasJsonBody(operation)
    ? parseJsonBody(await readBody(exchange, maxBytes), operation.mendsText)
    : {};
  const input = url.includes('?') ? { ...fields, ...body } : body;

  if (operation.rawBody) input[operation.rawBody] = await readBody(exchange, maxBytes);
  for (const [field, header] of Object.entries(operation.headers ?? {}))
    input[field] = exchange.header(header.toLowerCase()) ?? input[field];
  for (const [field, value] of Object.entries(params)) {
    if (input[field] && input[field] !== value) throw invalidField(field, 'differs from the one in the URL');
    input[field] = value;
  }
  return input;
}

export function idempotencyKeyOf(exchange: Exchange): string | undefined {
  const key = exchange.header('idempotency-key') || undefined;
  if (key && key.length > limits.nameBytes) {
    throw invalidField('Idempotency-Key', `is longer than the limit of ${limits.nameBytes} bytes`);
  }
  return key;
}
