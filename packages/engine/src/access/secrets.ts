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
export function deriveToken(kind: Kind, callerSecret: string, seed: string): string {
  return `cb_${kind}_${createHmac('sha256', callerSecret).update(seed).digest('base64url')}`;
}

export function newSecret(kind: Kind, callerSecret: string): Secret {
  const seed = randomUUID();
  return { seed, hash: sha256(deriveToken(kind, callerSecret, seed)) };
}
