import type { Tx } from '../commands/command.ts';
import { endLease } from '../leases/end-lease.ts';
import { emitForLease, newLease, resourcesOf, saveLease } from '../leases/lease-row.ts';
import { leasesOfTask } from '../state/queries.ts';
import type { AttemptRow, TaskRow } from '../state/rows.ts';
import type { LeaseRow, Term } from '../state/shared-data-rows.ts';
import { foremost, locksInTheWay, mark } from './marks.ts';

function termOf({ startedAt, leaseSeconds, renewedAt, expiresAt }: Term): Term {
  return { startedAt, leaseSeconds, renewedAt, expiresAt };
}

function leasesTiedTo(tx: Tx, attempt: AttemptRow): LeaseRow[] {
  return attempt.locks === 0 ? [] : tx.state.all(leasesOfTask, attempt.taskId);
}

/** The lock that keeps a pending task from being claimed. Callers waiting in line go before it too. */
export function lockBlocking(tx: Tx, task: TaskRow): LeaseRow | undefined {
  if (task.resources === null || task.status !== 'pending') return undefined;
  return foremost(locksInTheWay(tx, resourcesOf(task)));
}

/** Locks a task's resources under its new claim's own fence and term. */
export function lockTaskResources(tx: Tx, task: TaskRow, attempt: AttemptRow): void {
  if (task.resources === null) return;
  const purpose = {
    kind: 'claim',
    resources: resourcesOf(task),
    taskId: task.id,
    attempt: attempt.number,
  } as const;
  const lease = saveLease(tx, newLease(tx, purpose, { ...termOf(attempt), fence: attempt.fence }));
  mark(tx, lease);
  emitForLease(tx, 'lock.acquired', lease);
}

export function renewTaskResources(tx: Tx, attempt: AttemptRow): void {
  const lease = leasesTiedTo(tx, attempt).find(({ kind }) => kind === 'claim');
  if (lease) saveLease(tx, { ...lease, ...termOf(attempt) });
}

export function freeLocksOf(tx: Tx, attempt: AttemptRow): void {
  tx.state.each(leasesTiedTo(tx, attempt), (lease) => endLease(tx, lease, 'claim_ended'));
}
