import { ClaimboardError, formatTaskId, type AttemptOutcome } from '@claimboard/contract';
import { RecordedRefusal, type MemberTx, type Tx } from '../commands/command.ts';
import { emitForTask, ownerOf } from '../history/events.ts';
import { hasRunTooLong, renewTerm } from '../leases/term.ts';
import { isFull, requireUnit } from '../organisation/units.ts';
import { attemptsOfTask } from '../state/queries.ts';
import { need, type Need } from '../state/query.ts';
import type { AttemptRow, TaskRow } from '../state/rows.ts';
import { changeTask } from '../tasks/save-task.ts';
import { requireTask, taskNeeds, taskNumber } from '../tasks/require-task.ts';
import { NO_WAIT } from '../tasks/waits.ts';
import { isoTime } from '../text/time.ts';

/** A request whose claim token has been replaced by its hash. */
export type UnderClaim<Request = { taskId: string }> = Omit<Request, 'claimToken'> & {
  tokenHash: string | null;
};

export interface Held {
  task: TaskRow;
  attempt: AttemptRow;
}

const ENDINGS: Record<AttemptOutcome, string> = {
  completed: 'it completed the task',
  released: 'it was released',
  failed: 'it was reported as failed',
  lapsed: 'its lease lapsed',
  timed_out: 'it passed the longest run',
  reassigned: 'the task was reassigned',
  cancelled: 'the task was cancelled',
  revoked: 'its member was revoked',
  asked: 'it asked a question',
  sent_back: 'its output was sent back',
  lock_broken: "an admin broke the lock on the task's resources",
  interrupted: 'a backup was restored',
};

export function claimNeeds(request: { taskId: string }): Need[] {
  return [...taskNeeds(request), need(attemptsOfTask, taskNumber(request.taskId))];
}

export function takenBy(attempt: AttemptRow): Partial<TaskRow> {
  const { member: holder, fence, number, expiresAt } = attempt;
  return { status: 'in_progress', holder, fence, attempt: number, ...NO_WAIT, wakeAt: expiresAt };
}

function staleClaim(task: TaskRow, attempt: AttemptRow | undefined): ClaimboardError {
  const id = formatTaskId(task.id);
  const facts = { taskId: id, taskStatus: task.status, owner: ownerOf(task), holder: task.holder };
  if (!attempt?.outcome) {
    return new ClaimboardError('stale_claim', `The claim token is missing, or is not one of ${id}.`, {
      ...facts,
      next: 'Stop working on this task, unless you can send the claimToken of a live claim.',
    });
  }
  const detail = `Attempt ${attempt.number} on ${id} has ended: ${ENDINGS[attempt.outcome]}.`;
  return new ClaimboardError('stale_claim', detail, {
    ...facts,
    attempt: attempt.number,
    endedBy: attempt.outcome,
  });
}

/** A holder that is told to stop may drop its work halfway, so from then on it cannot revive. */
function tellToStop(
  tx: Tx,
  task: TaskRow,
  attempt: AttemptRow | undefined,
  alsoRecord?: () => void,
): RecordedRefusal {
  return new RecordedRefusal(staleClaim(task, attempt), () => {
    if (attempt) tx.state.put('Attempt', { ...attempt, revivableAtVersion: null });
    alsoRecord?.();
  });
}

/** For repeating a kept reply that granted or extended a claim. */
export function requireStillLive(tx: Tx, fence: number): void {
  const attempt = tx.state.get('Attempt', fence)!;
  if (attempt.outcome !== null) throw tellToStop(tx, tx.state.get('Task', attempt.taskId)!, attempt);
}

/** The caller's latest attempt that has ended, which a call with no token may come from. */
export function endedAttemptOfCaller(tx: Tx, task: TaskRow): AttemptRow | undefined {
  return tx.state
    .all(attemptsOfTask, task.id)
    .findLast(({ member, outcome }) => member === tx.actor && outcome !== null);
}

/** The attempt that the token belongs to, live or not. */
export function findAttempt(tx: MemberTx, task: TaskRow, tokenHash: string | null): AttemptRow | undefined {
  const attempt = tx.state
    .all(attemptsOfTask, task.id)
    .find((candidate) => candidate.tokenHash === tokenHash);
  if (attempt && attempt.member !== tx.member.name) {
    throw new ClaimboardError(
      'forbidden',
      `That claim token was given to ${attempt.member}, not to ${tx.actor}.`,
      {
        next: 'Call with the member token that made the claim.',
      },
    );
  }
  return attempt;
}

/** One model call can outlast a lease, so a lapse that nobody has acted on is taken back. */
function revive(tx: Tx, task: TaskRow, lapsed: AttemptRow): Held | null {
  // Who acted on a task between a backup and its restore is no longer known.
  const isUntouched =
    lapsed.revivableAtVersion === task.version && lapsed.fence > tx.state.channel.fenceOffset;
  if (!isUntouched || hasRunTooLong(lapsed, tx.now) || isFull(requireUnit(tx, task.unit))) return null;

  const renewed = renewTerm(lapsed, tx.now, lapsed.leaseSeconds);
  const attempt = tx.state.put('Attempt', {
    ...renewed,
    endedAt: null,
    outcome: null,
    revivableAtVersion: null,
  });
  const revived = changeTask(tx, task, { ...takenBy(attempt), failures: task.failures - 1 });
  emitForTask(tx, 'task.revived', revived, {
    previousOwner: ownerOf(task),
    until: isoTime(attempt.expiresAt),
  });
  return { task: revived, attempt };
}

/** The check that comes before every write under a claim. `onRefusal` records what a stale caller brought. */
export function requireClaim(
  tx: MemberTx,
  { taskId, tokenHash }: UnderClaim,
  onRefusal?: (task: TaskRow, attempt: AttemptRow | undefined) => void,
): Held {
  const task = requireTask(tx, taskId);
  const attempt = findAttempt(tx, task, tokenHash);
  const held = attempt && (attempt.outcome === null ? { task, attempt } : revive(tx, task, attempt));
  if (!held) throw tellToStop(tx, task, attempt, () => onRefusal?.(task, attempt));
  return held;
}
