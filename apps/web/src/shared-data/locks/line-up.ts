import type { LiveLock } from './queries.ts';

/** Puts each waiter under the first lock in its way. One whose blockers are on another page keeps its place. */
export function lineUp(locks: LiveLock[]): LiveLock[] {
  const shown = new Set(locks.map(({ id }) => id));
  const leader = (lock: LiveLock): number => lock.blockedBy.find((id) => shown.has(id)) ?? lock.id;
  const rank = (lock: LiveLock): number => (lock.status === 'waiting' ? lock.id : 0);
  return locks.toSorted((one, other) => leader(one) - leader(other) || rank(one) - rank(other));
}
