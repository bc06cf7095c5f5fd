import {
  formatTaskId,
  type ChannelEvent,
  type EventDetail,
  type EventType,
  type Owner,
} from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import type { EventRow, TaskRow } from '../state/rows.ts';
import { isoTime } from '../text/time.ts';

type Subject = Pick<EventRow, 'unit' | 'taskId' | 'attempt' | 'owner'>;

/** The revision that the next event gets. Rows made with that event take it as their id. */
export function nextRevision(tx: Tx): number {
  return tx.state.channel.revision + 1;
}

function append(tx: Tx, type: EventType, subject: Subject, detail: EventDetail): void {
  const revision = nextRevision(tx);
  tx.state.put('Channel', { ...tx.state.channel, revision });
  tx.state.put('Event', {
    revision,
    type,
    at: tx.now,
    actor: tx.actor,
    session: tx.session,
    ...subject,
    detail: JSON.stringify(detail),
  });
}

export function emit(tx: Tx, type: EventType, unit: string | null, detail: EventDetail = {}): void {
  append(tx, type, { unit, taskId: null, attempt: null, owner: null }, detail);
}

/** Every event about a task says which task, which owner and which attempt. */
export function emitForTask(
  tx: Tx,
  type: EventType,
  task: TaskRow,
  detail: EventDetail = {},
  attempt: number = task.attempt,
): void {
  append(tx, type, { unit: task.unit, taskId: task.id, attempt, owner: owningMember(task) }, detail);
}

/** For an action on shared data, which is also an event of the task whose claim it was done under, if any. */
export function emitUnder(
  tx: Tx,
  type: EventType,
  { taskId, attempt }: Pick<EventRow, 'taskId' | 'attempt'>,
  detail: EventDetail,
): void {
  if (taskId === null) emit(tx, type, null, detail);
  else emitForTask(tx, type, tx.state.get('Task', taskId)!, detail, attempt!);
}

function owningMember(task: TaskRow): string | null {
  return task.holder ?? task.assignee;
}

function owner(member: string | null, unit: string): Owner {
  return member === null ? { kind: 'unit', name: unit } : { kind: 'member', name: member };
}

export function ownerOf(task: TaskRow): Owner {
  return owner(owningMember(task), task.unit);
}

export function presentEvent(row: EventRow): ChannelEvent {
  const { revision, type, actor, session, unit, taskId, attempt } = row;
  return {
    revision,
    type,
    at: isoTime(row.at),
    actor,
    ...(session !== null && { session }),
    ...(unit !== null && { unit }),
    ...(taskId !== null && {
      taskId: formatTaskId(taskId),
      attempt: attempt!,
      owner: owner(row.owner, unit!),
    }),
    detail: JSON.parse(row.detail) as EventDetail,
  };
}
