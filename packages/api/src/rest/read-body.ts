import { ClaimboardError, describeBytes, isRecord } from '@claimboard/contract';

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });
const mendingUtf8 = new TextDecoder('utf-8');

function tooLarge(maxBytes: number): ClaimboardError {
  return new ClaimboardError(
    'too_large',
    `The request body is larger than the limit of ${describeBytes(maxBytes)}.`,
  );
}

async function readChunks(request: Request, maxBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling the body would cut the connection before the refusal is sent.
  for await (const chunk of (request.body as ReadableStream<Uint8Array> | null)?.values({
    preventCancel: true,
  }) ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The whole body or an error, never a part. */
export async function readBody(request: Request, maxBytes: number): Promise<Uint8Array> {
  const encoding = request.headers.get('content-encoding') ?? 'identity';
  if (encoding !== 'identity')
    throw new ClaimboardError('invalid_input', `Content-Encoding ${encoding} is not supported.`);
  const declared = request.headers.get('content-length');
  if (Number(declared) > maxBytes) throw tooLarge(maxBytes);

  const brokenOff = (): ClaimboardError =>
    new ClaimboardError('invalid_input', 'The request body broke off.');
  try {
    const bytes =
      declared === null ? await readChunks(request, maxBytes) : new Uint8Array(await request.arrayBuffer());
    if (declared !== null && bytes.length !== Number(declared)) throw brokenOff();
    return bytes;
  } catch (error) {
    throw error instanceof ClaimboardError ? error : brokenOff();
  }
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
