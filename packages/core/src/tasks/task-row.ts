import { ClaimboardError, formatTaskId, parseTaskId, type TaskStatus } from '@claimboard/contract';
import type { MemberTx, Tx } from '../commands/command.ts';
import { ownerOf } from '../history/events.ts';
import { requireUnit, saveUnit } from '../organisation/units.ts';
import { taskWithUnit } from '../state/queries.ts';
import { need, type Need } from '../state/query.ts';
import type { TaskRow } from '../state/rows.ts';

const COUNTERS = {
  pending: 'pending',
  in_progress: 'inProgress',
  done: 'done',
  cancelled: 'cancelled',
} as const;

export const OPEN: TaskStatus[] = ['pending', 'in_progress'];

/** The contract has checked the id's form. */
export function taskNumber(taskId: string): number {
  return parseTaskId(taskId)!;
}

export function unknownTask(taskId: string): ClaimboardError {
  return new ClaimboardError('not_found', `There is no task ${formatTaskId(taskNumber(taskId))}.`);
}

export function taskNeeds({ taskId }: { taskId: string }): Need[] {
  return [need(taskWithUnit, taskNumber(taskId))];
}

export function requireTask(tx: Tx, taskId: string): TaskRow {
  const task = tx.state.get('Task', taskNumber(taskId));
  if (!task) throw unknownTask(taskId);
  return task;
}

export function requireVersion(task: TaskRow, ifVersion: number | undefined): void {
  if (ifVersion === undefined || ifVersion === task.version) return;
  throw new ClaimboardError(
    'version_conflict',
    `${formatTaskId(task.id)} has changed since version ${ifVersion}; it is now at version ${task.version}.`,
    { version: task.version, owner: ownerOf(task), taskStatus: task.status },
  );
}

export function requireStatus(task: TaskRow, allowed: TaskStatus[], action: string): void {
  if (allowed.includes(task.status)) return;
  const detail = `${formatTaskId(task.id)} is ${task.status}, so it cannot be ${action}.`;
  throw new ClaimboardError('wrong_status', detail, { taskStatus: task.status });
}

export function requireIssuerOrAdmin({ member }: MemberTx, task: TaskRow, action: string): void {
  if (member.name === task.issuer || member.role === 'admin') return;
  const detail = `Only its issuer, ${task.issuer}, or an admin can ${action} ${formatTaskId(task.id)}.`;
  throw new ClaimboardError('forbidden', detail, { issuer: task.issuer });
}

function count(tx: Tx, task: TaskRow, step: 1 | -1): void {
  const unit = requireUnit(tx, task.unit);
  const counter = COUNTERS[task.status];
  saveUnit(tx, unit, { ...unit, [counter]: unit[counter] + step });
}

/** Every write of a task passes here, which keeps the units' counts and the channel's timer true. */
export function saveTask(tx: Tx, before: TaskRow | null, after: TaskRow): TaskRow {
  if (before?.status !== after.status || before.unit !== after.unit) {
    count(tx, after, 1);
    if (before) count(tx, before, -1);
  }
  if (after.wakeAt !== null && after.wakeAt < tx.state.channel.wakeAt) {
    tx.state.put('Channel', { ...tx.state.channel, wakeAt: after.wakeAt });
  }
  return tx.state.put('Task', after);
}

/** A change that a person deciding about the task must have seen, so it raises the version. */
export function changeTask(tx: Tx, task: TaskRow, changes: Partial<TaskRow>): TaskRow {
  return saveTask(tx, task, { ...task, ...changes, version: task.version + 1 });
}

/** Bookkeeping, such as a renewed lease, that must not make a reassignment from the board conflict. */
export function touchTask(tx: Tx, task: TaskRow, changes: Partial<TaskRow>): TaskRow {
  return saveTask(tx, task, { ...task, ...changes });
}

export type Wait = Pick<TaskRow, 'waitingOn' | 'wakeAt'>;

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
