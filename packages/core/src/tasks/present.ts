import { formatTaskId, type Attempt, type Output, type Task, type TaskSummary } from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import { ownerOf } from '../history/events.ts';
import { isFull, requireUnit } from '../organisation/units.ts';
import type { AttemptRow, TaskRow, UnitRow } from '../state/rows.ts';
import { isoTime, optionalIsoTime } from '../text/time.ts';

export function presentAttempt(attempt: AttemptRow): Attempt {
  return {
    number: attempt.number,
    member: attempt.member,
    session: attempt.session,
    fence: attempt.fence,
    startedAt: isoTime(attempt.startedAt),
    leaseSeconds: attempt.leaseSeconds,
    expiresAt: isoTime(attempt.expiresAt),
    endedAt: optionalIsoTime(attempt.endedAt),
    outcome: attempt.outcome,
    note: attempt.note,
  };
}

export function presentOutput(task: TaskRow): Output | null {
  if (task.outputVersion === null) return null;
  return {
    path: task.outputPath,
    version: task.outputVersion,
    sha256: task.outputSha256!,
    size: task.outputSize!,
  };
}

export function presentSummary(task: TaskRow, unit: UnitRow, liveAttempt: AttemptRow | null): TaskSummary {
  const isPending = task.status === 'pending';
  return {
    id: formatTaskId(task.id),
    title: task.title,
    status: task.status,
    unit: task.unit,
    issuer: task.issuer,
    assignee: task.assignee,
    owner: ownerOf(task),
    priority: task.priority,
    dueAt: optionalIsoTime(task.dueAt),
    notBefore: optionalIsoTime(task.notBefore),
    kind: task.kind,
    key: task.key,
    attempt: task.attempt,
    liveAttempt: liveAttempt && presentAttempt(liveAttempt),
    completedBy: task.completedBy,
    waitingOn: task.waitingOn ?? (isPending && isFull(unit) ? 'unit_cap' : null),
    waitingUntil: isPending ? optionalIsoTime(task.wakeAt) : null,
    outputPath: task.outputPath,
    output: presentOutput(task),
    writes: task.writes,
    refusedWrites: task.refusedWrites,
    supersededBy: task.supersededBy === null ? null : formatTaskId(task.supersededBy),
    version: task.version,
    createdAt: isoTime(task.createdAt),
    closedAt: optionalIsoTime(task.closedAt),
  };
}

export function liveAttemptOf(tx: Tx, task: TaskRow): AttemptRow | null {
  return task.fence === null ? null : tx.state.get('Attempt', task.fence);
}

export function bodyOf(tx: Tx, task: TaskRow): string {
  return tx.state.get('TaskText', task.id)!.body;
}

export function summaryIn(tx: Tx, task: TaskRow): TaskSummary {
  return presentSummary(task, requireUnit(tx, task.unit), liveAttemptOf(tx, task));
}

export function taskIn(tx: Tx, task: TaskRow): Task {
  return Object.assign(summaryIn(tx, task), { body: bodyOf(tx, task) });
}
