import { ClaimboardError, type Role } from '@claimboard/contract';
import { requireRole, requireSignedIn } from '../access/authorise.ts';
import { byKey, need } from '../state/query.ts';
import type { MemberRow } from '../state/rows.ts';
import { NEVER } from '../text/time.ts';
import { isNotYet, type Command, type LongRule, type MemberTx } from './command.ts';
import { afterSteps, type Stepwise } from './steps.ts';

const RECEIPT_LIFE_MS = 24 * 60 * 60 * 1000;

export interface Idempotency {
  key: string;
  /** Equal for equal requests. */
  fingerprint: string;
  isPermanent?: boolean;
}

export interface Origin {
  /** As it was when the request came in. The command reads it again. */
  member: MemberRow;
  credentialHash: string;
  session: string | undefined;
  leastRole: Role;
  idempotency?: Idempotency;
}

function runOncePerKey<Input, Result>(
  tx: MemberTx,
  rule: LongRule<Input, Result>,
  input: Input,
  { key, fingerprint, isPermanent }: Idempotency,
): Stepwise<Result> {
  const receipt = tx.state.get('Receipt', key);
  if (receipt && receipt.expiresAt > tx.now) {
    if (receipt.fingerprint !== fingerprint) {
      throw new ClaimboardError(
        'idempotency_conflict',
        'This Idempotency-Key was used for a different request.',
      );
    }
    const kept = JSON.parse(receipt.reply) as Result;
    rule.checkRepeat?.(tx, kept);
    return kept;
  }
  return afterSteps<Result, Result>(rule.run(tx, input), (result) => {
    if (isNotYet(result)) return result;
    tx.state.put('Receipt', {
      key,
      fingerprint,
      reply: JSON.stringify(result),
      expiresAt: isPermanent ? NEVER : tx.now + RECEIPT_LIFE_MS,
    });
    return result;
  });
}

/** Wraps a rule in what every write shares. Identity is checked here, so a revocation cannot be outrun. */
export function memberCommand<Input, Result>(
  rule: LongRule<Input, Result>,
  input: Input,
  origin: Origin,
): Command<Result> {
  const idempotency = origin.idempotency && {
    ...origin.idempotency,
    key: `${origin.member.key}\n${origin.idempotency.key}`,
  };
  return {
    needs: [
      need(byKey.Credential, origin.credentialHash),
      need(byKey.Member, origin.member.key),
      ...(idempotency ? [need(byKey.Receipt, idempotency.key)] : []),
      ...(rule.needs?.(input, origin.member) ?? []),
    ],
    run({ state, now, verdict }) {
      const credential = state.get('Credential', origin.credentialHash);
      const member = requireSignedIn(credential, state.get('Member', origin.member.key), now);
      requireRole(member, origin.leastRole);
      const tx = { state, now, member, actor: member.name, session: origin.session ?? null, verdict };
      return idempotency ? runOncePerKey(tx, rule, input, idempotency) : rule.run(tx, input);
    },
  };
}
