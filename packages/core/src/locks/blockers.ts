import type { Tx } from '../commands/command.ts';
import { resourcesOf } from '../leases/lease-row.ts';
import { leasesOfMember, leasesOfTask } from '../state/queries.ts';
import type { LeaseRow } from '../state/shared-data-rows.ts';
import { locksInTheWay } from './marks.ts';

function isOwnClaim(lease: LeaseRow, wait: LeaseRow): boolean {
  return lease.kind === 'claim' && lease.taskId === wait.taskId;
}

function inTheWayOf(tx: Tx, wait: LeaseRow): LeaseRow[] {
  return locksInTheWay(tx, resourcesOf(wait), wait.mode).filter(({ id }) => id !== wait.id);
}

/**
 * What must end before a wait can be granted: the holders in its way, and those who came before it.
 * Its own claim's resources are no obstacle, and neither is a stranger who is waiting for that claim to end.
 */
export function blockersOf(tx: Tx, wait: LeaseRow): LeaseRow[] {
  const claim =
    wait.taskId === null
      ? undefined
      : tx.state.all(leasesOfTask, wait.taskId).find((lease) => isOwnClaim(lease, wait));
  const behindClaim = new Set(
    claim ? inTheWayOf(tx, claim).filter(({ taskId }) => taskId !== wait.taskId) : [],
  );
  return inTheWayOf(tx, wait).filter((other) =>
    other.status === 'held' ? other.id !== claim?.id : other.id < wait.id && !behindClaim.has(other),
  );
}

function isSameCaller(one: LeaseRow, other: LeaseRow): boolean {
  if (one.member !== other.member) return false;
  return one.taskId !== null && other.taskId !== null
    ? one.taskId === other.taskId
    : one.session === other.session;
}

/** Whether `held` stays held for as long as `wait` waits: as the waiter has said, else guessed from who they are. */
function isKeptDuring(held: LeaseRow, wait: LeaseRow): boolean {
  if (held.status !== 'held' || held.member !== wait.member) return false;
  if (isOwnClaim(held, wait)) return true;
  if (wait.holding !== null) return (JSON.parse(wait.holding) as number[]).includes(held.fence!);
  return isSameCaller(held, wait);
}

/** Follows who waits for whom. Returns the caller's own lock that the wait would lead back to, if there is one. */
export function findDeadlock(tx: Tx, wait: LeaseRow): LeaseRow | undefined {
  const ofMember = (member: string): LeaseRow[] => tx.state.all(leasesOfMember, member);
  if (!ofMember(wait.member).some((held) => isKeptDuring(held, wait))) return undefined;

  // Fifty processes with one token and one label look like one caller waiting for itself. So unless the
  // caller has said what it holds, a circle counts only if another holder is in it, or only others are in the way.
  const direct = blockersOf(tx, wait);
  const isCertain = wait.holding !== null || !direct.some((lease) => isSameCaller(lease, wait));
  const seen = new Set<string>();
  let steps = direct.map((lease) => ({ lease, counts: isCertain }));
  while (steps.length > 0) {
    const closing = steps.find(({ lease, counts }) => counts && isKeptDuring(lease, wait));
    if (closing) return closing.lease;
    const fresh = steps.filter(({ lease, counts }) => {
      const step = `${lease.id} ${counts}`;
      return !isKeptDuring(lease, wait) && !seen.has(step) && seen.add(step);
    });
    steps = tx.state
      .each(fresh, ({ lease, counts }) => {
        if (lease.status === 'waiting') return blockersOf(tx, lease).map((next) => ({ lease: next, counts }));
        const waits = ofMember(lease.member).filter(
          (other) => other.status === 'waiting' && isKeptDuring(lease, other),
        );
        return waits.map((next) => ({ lease: next, counts: true }));
      })
      .flat();
  }
  return undefined;
}
