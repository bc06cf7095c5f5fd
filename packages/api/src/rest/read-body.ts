import type { Readable } from 'node:stream';
import { ClaimboardError, describeBytes, isRecord, parseJson } from '@claimboard/contract';
import type { Exchange } from '../exchange.ts';

function tooLarge(maxBytes: number): ClaimboardError {
  return new ClaimboardError(
    'too_large',
    `The request body is larger than the limit of ${describeBytes(maxBytes)}.`,
  );
}

function brokenOff(): ClaimboardError {
  return new ClaimboardError('invalid_input', 'The request body broke off.');
}

/** Past the limit the rest is read and dropped, since the refusal has yet to be sent on this connection. */
function collect(stream: Readable, maxBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    if (stream.destroyed) reject(brokenOff());
    stream
      .on('data', (chunk: Buffer) => {
        if ((size += chunk.length) <= maxBytes) chunks.push(chunk);
        else if (size - chunk.length <= maxBytes) reject(tooLarge(maxBytes));
      })
      .on('end', () => resolve(chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks)))
      .on('error', () => reject(brokenOff()));
  });
}

/** The whole body or an error, never a part. */
export async function readBody(exchange: Exchange, maxBytes: number): Promise<Uint8Array> {
  const encoding = exchange.header('content-encoding') ?? 'identity';
  if (encoding !== 'identity') {
    throw new ClaimboardError('invalid_input', `Content-Encoding ${encoding} is not supported.`);
  }
  const declared = exchange.header('content-length');
  if (Number(declared) > maxBytes) throw tooLarge(maxBytes);

  const body = await collect(exchange.body(), maxBytes);
  if (declared !== undefined && body.length !== Number(declared)) throw brokenOff();
  return body;
}

export function parseJsonBody(bytes: Uint8Array, mendsText = false): Record<string, unknown> {
  const body = parseJson(bytes, 'request body', mendsText);
  if (!isRecord(body)) throw new ClaimboardError('invalid_input', 'The request body must be a JSON object.');
  return body;
}
