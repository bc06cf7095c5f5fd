import { requireClaim, type UnderClaim } from '../claims/require-claim.ts';
import type { MemberTx } from '../commands/command.ts';
import { requireLease } from '../leases/require-lease.ts';
import { locksInTheWay } from '../locks/marks.ts';
import { lockedBy } from '../locks/refusals.ts';
import type { RecordVersionRow } from '../state/shared-data-rows.ts';

export interface RecordAccess {
  key: string;
  lockTokenHash: string | null;
  claim: UnderClaim | null;
}

export type WrittenUnder = Pick<RecordVersionRow, 'taskId' | 'attempt' | 'fence'>;

/** Every token that is sent must be live, and every lock on the record must be one that they open. */
export function requireAccess(tx: MemberTx, { key, lockTokenHash, claim }: RecordAccess): WrittenUnder {
  const lock = lockTokenHash === null ? null : requireLease(tx, lockTokenHash, ['lock', 'edits', 'once']);
  const attempt = claim && requireClaim(tx, claim).attempt;

  for (const other of locksInTheWay(tx, [key])) {
    if (other.status !== 'held') continue;
    if (other.kind === 'claim' && (other.taskId === attempt?.taskId || other.taskId === lock?.taskId))
      continue;
    if (other.id === lock?.id && other.mode === 'exclusive') continue;
    throw lockedBy(
      tx,
      other,
      'Take the exclusive lock with waitSeconds, and send its lockToken with the write.',
    );
  }
  return {
    taskId: attempt?.taskId ?? lock?.taskId ?? null,
    attempt: attempt?.number ?? lock?.attempt ?? null,
    fence: lock?.fence ?? attempt?.fence ?? null,
  };
}
