import type { Tx } from '../commands/command.ts';
import { resourcesOf } from '../leases/lease-row.ts';
import { leasesOfMember } from '../state/queries.ts';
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
  return inTheWayOf(tx, wait).filter((other) => {
    if (other.status === 'held') return !isOwnClaim(other, wait);
    if (other.id > wait.id) return false;
    const mayWaitForOurClaim = wait.taskId !== null && other.taskId !== wait.taskId;
    return !(mayWaitForOurClaim && inTheWayOf(tx, other).some((lease) => isOwnClaim(lease, wait)));
  });
}

/** Whether `held` stays held for as long as `wait` waits: as the waiter has said, else guessed from who they are. */
function isKeptDuring(held: LeaseRow, wait: LeaseRow): boolean {
  if (held.status !== 'held' || held.member !== wait.member) return false;
  if (isOwnClaim(held, wait)) return true;
  if (wait.holding !== null) return (JSON.parse(wait.holding) as number[]).includes(held.fence!);
  return held.taskId !== null && wait.taskId !== null
    ? held.taskId === wait.taskId
    : held.session === wait.session;
}

/** Follows who waits for whom. Returns the caller's own lock that the wait would lead back to, if there is one. */
export function findDeadlock(tx: Tx, wait: LeaseRow): LeaseRow | undefined {
  const ofMember = (member: string): LeaseRow[] => tx.state.all(leasesOfMember, member);
  if (!ofMember(wait.member).some((held) => isKeptDuring(held, wait))) return undefined;

  // Fifty processes with one token and one label look like one caller waiting for itself. So unless
  // the caller has said what it holds, only a circle that passes another holder counts.
  const seen = new Set<string>();
  let steps = blockersOf(tx, wait).map((lease) => ({ lease, counts: wait.holding !== null }));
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
