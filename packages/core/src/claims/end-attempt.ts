import type { AttemptOutcome } from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import { announceHoldUp, reviewDependents } from '../hand-overs/dependents.ts';
import { emitForTask, ownerOf } from '../history/events.ts';
import { kindOf } from '../kinds/kinds.ts';
import { freeLocksOf } from '../locks/task-resources.ts';
import type { TaskRow } from '../state/rows.ts';
import { liveAttemptOf } from '../tasks/present.ts';
import { changeTask } from '../tasks/save-task.ts';
import { NO_WAIT, waitFor } from '../tasks/waits.ts';
import { isoTime } from '../text/time.ts';

const ATTEMPT_LIMIT = 5;
const RELEASE_LIMIT = 10;
const FIRST_BACKOFF_MS = 2000;
const LONGEST_BACKOFF_MS = 60 * 60 * 1000;
const PARKED = { ...NO_WAIT, waitingOn: 'parked' } as const;

/** An attempt is sent back only after it has ended. */
type Ending = Exclude<AttemptOutcome, 'sent_back'>;

function consequences(tx: Tx, task: TaskRow, outcome: Ending): Partial<TaskRow> {
  const { now } = tx;
  const attemptLimit = kindOf(tx, task)?.attemptLimit ?? ATTEMPT_LIMIT;
  const failures = task.failures + 1;
  const releases = task.releases + 1;
  switch (outcome) {
    case 'completed':
      return task.confirmBy === 'issuer' && task.acceptedBy === null
        ? { ...NO_WAIT, status: 'in_progress', waitingOn: 'confirmation', completedBy: task.holder }
        : { status: 'done', closedAt: now, completedBy: task.holder, ...NO_WAIT };
    case 'asked':
      return { ...NO_WAIT, waitingOn: 'question' };
    case 'cancelled':
      return {
        ...NO_WAIT,
        status: 'cancelled',
        closedAt: now,
        ...(task.status !== 'done' && { completedBy: null }),
      };
    case 'released':
      return { releases, ...(releases >= RELEASE_LIMIT && PARKED) };
    case 'failed':
      return failures >= attemptLimit
        ? { failures, ...PARKED }
        : {
            failures,
            ...NO_WAIT,
            waitingOn: 'backoff',
            wakeAt: now + Math.min(FIRST_BACKOFF_MS * 2 ** task.failures, LONGEST_BACKOFF_MS),
          };
    case 'lapsed':
    case 'timed_out':
      return { failures, ...(failures >= attemptLimit && PARKED) };
    case 'reassigned':
    case 'revoked':
    case 'lock_broken':
    case 'interrupted':
      return {};
  }
}

/**
 * The one way in which a task leaves its owner: ends the live attempt, if there is one, however it
 * ends, applies `changes` in the same step, records the change of owner, and frees the attempt's locks.
 */
export function endAttempt(
  tx: Tx,
  task: TaskRow,
  outcome: Ending,
  note?: string,
  changes: Partial<TaskRow> = {},
): TaskRow {
  const attempt = liveAttemptOf(tx, task);
  const freed: Partial<TaskRow> = attempt
    ? { status: 'pending', holder: null, fence: null, ...waitFor(tx, task) }
    : {};
  const ended = changeTask(tx, task, Object.assign(freed, consequences(tx, task, outcome), changes));
  if (attempt) {
    const revivableAtVersion = outcome === 'lapsed' && attempt.locks === 0 ? ended.version : null;
    tx.state.put('Attempt', { ...attempt, endedAt: tx.now, outcome, note: note ?? null, revivableAtVersion });
  }

  const until = ended.waitingOn === 'backoff' ? isoTime(ended.wakeAt!) : undefined;
  const type = ended.waitingOn === 'confirmation' ? 'awaiting_confirmation' : outcome;
  const waitingOn = ended.waitingOn === task.waitingOn ? (ended.waitingOn ?? undefined) : undefined;
  emitForTask(tx, `task.${type}`, ended, { note, previousOwner: ownerOf(task), until, waitingOn });
  announceHoldUp(tx, task, ended);
  if (attempt) freeLocksOf(tx, attempt);
  if (ended.closedAt !== null) reviewDependents(tx, ended);
  return ended;
}
