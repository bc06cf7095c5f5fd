import { ClaimboardError } from '@claimboard/contract';
import type { Command } from '../commands/command.ts';
import { addMember, FOUNDER, replaceToken } from '../organisation/members.ts';
import { addCredential } from './credentials.ts';

/** Makes sure that the first admin exists. Says whether its token is now the given one. */
export function setUpFounder(tokenHash: string, { replace }: { replace: boolean }): Command<boolean> {
  return {
    run(tx) {
      const existing = tx.state.get('Credential', tokenHash);
      if (existing?.member === FOUNDER && existing.kind === 'token') return true;
      if (existing)
        throw new ClaimboardError('invalid_input', `That admin token belongs to ${existing.member}.`);

      const founder = tx.state.get('Member', FOUNDER);
      if (!founder) addMember(tx, { name: FOUNDER, role: 'admin', unit: null }, tokenHash);
      else if (replace) replaceToken(tx, founder, tokenHash);
      return !founder || replace;
    },
  };
}

export function addSignInLink(codeHash: string): Command<void> {
  return {
    run(tx) {
      if (!tx.state.get('Member', FOUNDER)) {
        throw new ClaimboardError('not_found', 'This installation has no admin yet. Start the server once.');
      }
      addCredential(tx, FOUNDER, 'link', codeHash);
    },
  };
}
