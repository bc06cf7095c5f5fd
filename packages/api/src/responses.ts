import { asClaimboardError } from '@claimboard/contract';
import { logFault } from '@claimboard/engine';
import type { Exchange } from './exchange.ts';

const ALWAYS = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };
const JSON_HEADERS = { 'Content-Type': 'application/json', ...ALWAYS };

export function respond(
  body: ConstructorParameters<typeof Response>[0],
  status: number,
  headers: Record<string, string>,
): Response {
  return new Response(body, { status, headers: { ...ALWAYS, ...headers } });
}

export function jsonResponse(exchange: Exchange, value: unknown, status = 200): Response {
  return exchange.send(JSON.stringify(value), status, JSON_HEADERS);
}

/** An output may be HTML or SVG, which must never run as a page of the board. */
export function downloadResponse(bytes: Uint8Array | ReadableStream<Uint8Array>): Response {
  return respond(bytes as Uint8Array<ArrayBuffer> | ReadableStream, 200, {
    'Content-Type': 'application/octet-stream',
    'Content-Disposition': 'attachment',
    'Content-Security-Policy': "sandbox; default-src 'none'",
  });
}

export function eventStream(body: ReadableStream<Uint8Array>, headers?: Record<string, string>): Response {
  return respond(body, 200, {
    'Content-Type': 'text/event-stream',
    'Cache-Control': 'no-store, no-transform',
    'X-Accel-Buffering': 'no',
    ...headers,
  });
}

/** What HTTP has a refusal tell its client. */
export function adviceHeaders(status: number): Record<string, string> {
  if (status === 401) return { 'WWW-Authenticate': 'Bearer' };
  return status === 503 ? { 'Retry-After': '1' } : {};
}

export function problemResponse(exchange: Exchange, thrown: unknown): Response {
  const { problem } = asClaimboardError(thrown, logFault);
  return exchange.send(JSON.stringify(problem), problem.status, {
    'Content-Type': 'application/problem+json',
    ...ALWAYS,
    ...adviceHeaders(problem.status),
  });
}
