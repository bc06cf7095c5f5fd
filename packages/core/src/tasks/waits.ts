import type { TaskRow } from '../state/rows.ts';

type Wait = Pick<TaskRow, 'waitingOn' | 'wakeAt'>;

/** What a pending task waits for when nothing but its not-before time can hold it back. */
export function waitFor(notBefore: number | null, now: number): Wait {
  return notBefore !== null && notBefore > now
    ? { waitingOn: 'not_before', wakeAt: notBefore }
    : { waitingOn: null, wakeAt: null };
}

/** A person's decision ends a back-off or parking, and the counts that led there. */
export function freshStart(task: TaskRow, now: number): Partial<TaskRow> {
  return { failures: 0, releases: 0, ...waitFor(task.notBefore, now) };
}
