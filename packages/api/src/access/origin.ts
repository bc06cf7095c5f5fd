import { isIP } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { ClaimboardError } from '@claimboard/contract';
import { headerOf } from '../node-bindings.ts';

const NEXT = 'If this is how the server is meant to be reached, set CLAIMBOARD_PUBLIC_URL to that address.';

function hostName(host: string): string {
  return host
    .toLowerCase()
    .replace(/:\d+$/, '')
    .replace(/^\[(.*)\]$/, '$1');
}

/**
 * Keeps other web pages from driving the server through a person's browser. A page can point its own
 * name at this machine, so a Host must be one that no stranger controls; and its Origin must be ours.
 */
export function originCheck(publicUrl: string | undefined): MiddlewareHandler {
  const publicName = publicUrl && hostName(new URL(publicUrl).host);
  return (context, next) => {
    const host = headerOf(context, 'host') ?? '';
    const name = hostName(host);
    const isLocal = name === 'localhost' || isIP(name) !== 0;
    if (!isLocal && name !== publicName) {
      throw new ClaimboardError('forbidden', `This server does not answer to the name "${name}".`, {
        next: NEXT,
      });
    }
    const origin = headerOf(context, 'origin');
    // Anyone on the way can forge a plain HTTP page under a public name, so there only the public address counts.
    const isSameLocalOrigin = isLocal && origin === `http://${host.toLowerCase()}`;
    if (origin !== undefined && origin !== publicUrl && !isSameLocalOrigin) {
      throw new ClaimboardError('forbidden', `Pages from ${origin} may not call this server.`, {
        next: NEXT,
      });
    }
    return next();
  };
}
