import { createHmac, randomUUID, randomBytes } from 'node:crypto';
import { sha256, type Secret } from '@claimboard/core';

type Kind = 'member' | 'claim' | 'lock' | 'once' | 'batch' | 'session' | 'link';

export function randomSecret(kind: Kind): string {
  return `cb_${kind}_${randomBytes(32).toString('base64url')}`;
}

/**
 * A token that a call grants is made from a stored seed and the caller's own secret, which is not stored.
 * So a repeated call gets the same token, while the database alone yields none.
 */
function deriveToken(kind: Kind, callerSecret: string, seed: string): string {
  return `cb_${kind}_${createHmac('sha256', callerSecret).update(seed).digest('base64url')}`;
}

export interface NewToken {
  secret: Secret;
  /** The token for the seed in a reply. That is an earlier call's seed if this one was a repeat. */
  tokenFor: (seed: string) => { token: string; hash: string };
}

export function newToken(kind: Kind, callerSecret: string): NewToken {
  const derive: NewToken['tokenFor'] = (seed) => {
    const token = deriveToken(kind, callerSecret, seed);
    return { token, hash: sha256(token) };
  };
  const seed = randomUUID();
  const own = derive(seed);
  return { secret: { seed, hash: own.hash }, tokenFor: (given) => (given === seed ? own : derive(given)) };
}
