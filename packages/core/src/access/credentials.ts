import { ClaimboardError } from '@claimboard/contract';
import type { Command, Tx } from '../commands/command.ts';
import { credentialsOfMember } from '../state/queries.ts';
import type { CredentialRow } from '../state/rows.ts';
import { NEVER } from '../text/time.ts';

export const SESSION_SECONDS = 30 * 24 * 60 * 60;
export const LINK_SECONDS = 60 * 60;

/** A new secret as the rules see it. They store the hash and reply with the seed; only the caller's own token turns the seed into the secret. */
export interface Secret {
  hash: string;
  seed: string;
}

export function addCredential(tx: Tx, member: string, kind: CredentialRow['kind'], hash: string): void {
  const seconds = { token: null, session: SESSION_SECONDS, link: LINK_SECONDS }[kind];
  tx.state.put('Credential', { hash, member, kind, expiresAt: seconds ? tx.now + seconds * 1000 : NEVER });
}

export function dropCredentials(tx: Tx, member: string): void {
  for (const { hash } of tx.state.all(credentialsOfMember, member)) tx.state.delete('Credential', hash);
}

/** Exchanges a member's token, or a link (which is used up), for a browser session. */
export function openSession(kind: 'token' | 'link', proofHash: string, sessionHash: string): Command<void> {
  return {
    run(tx) {
      const proof = tx.state.get('Credential', proofHash);
      if (proof?.kind !== kind || proof.expiresAt <= tx.now) {
        throw new ClaimboardError('unauthenticated', `The ${kind} is unknown, used up or revoked.`);
      }
      if (kind === 'link') tx.state.delete('Credential', proofHash);
      addCredential(tx, proof.member, 'session', sessionHash);
    },
  };
}

export function closeSession(sessionHash: string): Command<void> {
  return {
    run({ state }) {
      if (state.get('Credential', sessionHash)?.kind === 'session') state.delete('Credential', sessionHash);
    },
  };
}
