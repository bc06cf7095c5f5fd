import { isIP } from 'node:net';
import { ClaimboardError } from '@claimboard/contract';
import type { Exchange } from '../exchange.ts';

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
export function originCheck(publicUrl: string | undefined): (exchange: Exchange) => void {
  const publicName = publicUrl && hostName(new URL(publicUrl).host);
  let lastAllowedHost: string | undefined;
  return (exchange) => {
    const host = exchange.header('host') ?? '';
    const origin = exchange.header('origin');
    if (host === lastAllowedHost && origin === undefined) return;

    const name = hostName(host);
    const isLocal = name === 'localhost' || isIP(name) !== 0;
    if (!isLocal && name !== publicName) {
      throw new ClaimboardError('forbidden', `This server does not answer to the name "${name}".`, {
        next: NEXT,
      });
    }
    // Anyone on the way can forge a plain HTTP page under a public name, so there only the public address counts.
    const isSameLocalOrigin = isLocal && origin === `http://${host.toLowerCase()}`;
    if (origin !== undefined && origin !== publicUrl && !isSameLocalOrigin) {
      throw new ClaimboardError('forbidden', `Pages from ${origin} may not call this server.`, {
        next: NEXT,
      });
    }
    lastAllowedHost = host;
  };
}
