import { Readable } from 'node:stream';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context } from 'hono';

/** One request and the way to answer it. */
export interface Exchange {
  /** `name` is in lower case. */
  header(name: string): string | undefined;
  body(): Readable;
  /** Aborts when the caller has gone. */
  signal(): AbortSignal;
  send(text: string, status: number, headers: Record<string, string>): Response;
}

/** On Node's own objects, because building their web forms costs a third of a small call. */
export class NodeExchange implements Exchange {
  readonly #incoming: IncomingMessage;
  readonly #outgoing: ServerResponse;

  constructor(incoming: IncomingMessage, outgoing: ServerResponse) {
    this.#incoming = incoming;
    this.#outgoing = outgoing;
  }

  header(name: string): string | undefined {
    return this.#incoming.headers[name] as string | undefined;
  }

  body(): Readable {
    return this.#incoming;
  }

  signal(): AbortSignal {
    const outgoing = this.#outgoing;
    const gone = new AbortController();
    if (outgoing.destroyed) gone.abort();
    outgoing.on('close', () => outgoing.writableFinished || gone.abort());
    return gone.signal;
  }

  send(text: string, status: number, headers: Record<string, string>): Response {
    this.#outgoing.writeHead(status, { 'Content-Length': Buffer.byteLength(text), ...headers }).end(text);
    return RESPONSE_ALREADY_SENT;
  }
}

/** `serve` passes Node's objects along, and Next does not. */
export function exchangeOf({ env, req }: Context): Exchange {
  const { incoming, outgoing } = (env ?? {}) as Partial<HttpBindings>;
  if (incoming && outgoing) return new NodeExchange(incoming, outgoing);
  return {
    header: (name) => req.header(name),
    body: () => Readable.from(req.raw.body ?? []),
    signal: () => req.raw.signal,
    send: (text, status, headers) => new Response(text, { status, headers }),
  };
}
