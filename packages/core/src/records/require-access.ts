import { requireClaim, type UnderClaim } from '../claims/require-claim.ts';
import type { MemberTx } from '../commands/command.ts';
import { requireLease } from '../leases/require-lease.ts';
import { holdsExclusively } from '../locks/check-fence.ts';
import { locksInTheWay } from '../locks/marks.ts';
import { lockedBy } from '../locks/refusals.ts';
import type { LeaseRow, RecordVersionRow } from '../state/shared-data-rows.ts';

export interface RecordAccess {
  key: string;
  lockTokenHashes: string[];
  claim: UnderClaim | null;
}

export type WrittenUnder = Pick<RecordVersionRow, 'taskId' | 'attempt' | 'fence'>;

/** Every token that is sent must be live. If anything is locked at the key, it must be the caller's, and cover the key. */
export function requireAccess(tx: MemberTx, { key, lockTokenHashes, claim }: RecordAccess): WrittenUnder {
  const locks = tx.state.each(lockTokenHashes, (hash) => requireLease(tx, hash, ['lock', 'edits', 'once']));
  const attempt = claim && requireClaim(tx, claim).attempt;
  const isOwn = (lease: LeaseRow): boolean =>
    lease.kind === 'claim'
      ? lease.taskId === attempt?.taskId || locks.some(({ taskId }) => taskId === lease.taskId)
      : locks.some(({ id }) => id === lease.id);

  const held = locksInTheWay(tx, [key]).filter(({ status }) => status === 'held');
  const opening = held.findLast((lease) => isOwn(lease) && holdsExclusively(lease, key));
  const inTheWay = held.find((lease) => !opening || !isOwn(lease));
  if (inTheWay)
    throw lockedBy(
      tx,
      inTheWay,
      'Take the exclusive lock with waitSeconds, and send its lockToken with the write.',
    );

  const lock = opening ?? locks[0];
  return {
    taskId: attempt?.taskId ?? lock?.taskId ?? null,
    attempt: attempt?.number ?? lock?.attempt ?? null,
    fence: lock?.fence ?? attempt?.fence ?? null,
  };
}
