import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';

/**
 * Node's own request and response, which `serve` passes along and Next does not. Bodies go through
 * them where they can, because building web streams costs a quarter of a small call.
 */
export function nodeBindings(context: Context): Partial<HttpBindings> {
  return (context.env as HttpBindings | undefined) ?? {};
}
