import type { Context } from 'hono';
import { ClaimboardError, describeBytes, isRecord } from '@claimboard/contract';
import { nodeBindings } from '../node-bindings.ts';

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });
const mendingUtf8 = new TextDecoder('utf-8');

function tooLarge(maxBytes: number): ClaimboardError {
  return new ClaimboardError(
    'too_large',
    `The request body is larger than the limit of ${describeBytes(maxBytes)}.`,
  );
}

function brokenOff(): ClaimboardError {
  return new ClaimboardError('invalid_input', 'The request body broke off.');
}

/** Neither way destroys the connection when reading stops early, since a refusal has yet to be sent on it. */
function chunksOf(context: Context): AsyncIterable<Uint8Array> | Uint8Array[] {
  const { incoming } = nodeBindings(context);
  return (
    incoming?.iterator({ destroyOnReturn: false }) ??
    context.req.raw.body?.values({ preventCancel: true }) ??
    []
  );
}

/** The whole body or an error, never a part. */
export async function readBody(context: Context, maxBytes: number): Promise<Uint8Array> {
  const encoding = context.req.header('content-encoding') ?? 'identity';
  if (encoding !== 'identity') {
    throw new ClaimboardError('invalid_input', `Content-Encoding ${encoding} is not supported.`);
  }
  const declared = context.req.header('content-length');
  if (Number(declared) > maxBytes) throw tooLarge(maxBytes);

  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of chunksOf(context)) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch {
    throw brokenOff();
  }
  if (size > maxBytes) throw tooLarge(maxBytes);
  if (declared !== undefined && size !== Number(declared)) throw brokenOff();
  return Buffer.concat(chunks, size);
}

export function parseJsonBody(bytes: Uint8Array, mendsText = false): Record<string, unknown> {
  let body: unknown;
  try {
    const text = (mendsText ? mendingUtf8 : strictUtf8).decode(bytes);
    body = text === '' ? {} : JSON.parse(text);
  } catch (error) {
    const fault = error instanceof SyntaxError ? `is not JSON: ${error.message}` : 'is not valid UTF-8';
    throw new ClaimboardError('invalid_input', `The request body ${fault}.`, {
      next: 'Send a JSON object in UTF-8.',
    });
  }
  if (!isRecord(body)) throw new ClaimboardError('invalid_input', 'The request body must be a JSON object.');
  return body;
}
