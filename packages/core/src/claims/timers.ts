import type { Tx } from '../commands/command.ts';
import { emitForTask } from '../history/events.ts';
import { hasRunTooLong, leaseEndsAt } from '../leases/lease.ts';
import { tasksByTimer } from '../state/queries.ts';
import type { TaskRow } from '../state/rows.ts';
import { liveAttemptOf } from '../tasks/present.ts';
import { touchTask } from '../tasks/save-task.ts';
import { waitFor } from '../tasks/waits.ts';
import { NEVER } from '../text/time.ts';
import { endAttempt } from './end-attempt.ts';

const TIMERS_PER_STEP = 200;

function fire(tx: Tx, task: TaskRow, upSince: number): void {
  const attempt = liveAttemptOf(tx, task);
  if (!attempt) {
    const woken = touchTask(tx, task, waitFor(task.notBefore, tx.now));
    if (woken.waitingOn === null) emitForTask(tx, 'task.ready', woken);
    return;
  }
  const endsAt = leaseEndsAt(attempt, upSince);
  if (endsAt > tx.now) touchTask(tx, task, { wakeAt: endsAt });
  else endAttempt(tx, task, hasRunTooLong(attempt, attempt.expiresAt) ? 'timed_out' : 'lapsed');
}

/** Ends some of the leases and waits that are due, and notes on the channel when the next one is. */
export function fireTimers(tx: Tx, upSince: number): void {
  const soonest = tx.state.first(tasksByTimer, [], TIMERS_PER_STEP + 1);
  const due = soonest.slice(0, TIMERS_PER_STEP).filter((task) => task.wakeAt! <= tx.now);
  tx.state.put('Channel', { ...tx.state.channel, wakeAt: soonest[due.length]?.wakeAt ?? NEVER });
  tx.state.each(due, (task) => fire(tx, task, upSince));
}
