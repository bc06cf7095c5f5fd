import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';

/**
 * Node's own request and response, which `serve` passes along and Next does not. Headers and
 * bodies go through them where they can, because building their web forms costs a third of a small call.
 */
export function nodeBindings(context: Context): Partial<HttpBindings> {
  return (context.env as HttpBindings | undefined) ?? {};
}

/** `name` is in lower case. */
export function headerOf(context: Context, name: string): string | undefined {
  const { incoming } = nodeBindings(context);
  return incoming ? (incoming.headers[name] as string | undefined) : context.req.header(name);
}

/** Aborts when the caller has gone. */
export function signalOf(context: Context): AbortSignal {
  const { outgoing } = nodeBindings(context);
  if (!outgoing) return context.req.raw.signal;
  const gone = new AbortController();
  if (outgoing.destroyed) gone.abort();
  outgoing.once('close', () => outgoing.writableFinished || gone.abort());
  return gone.signal;
}
