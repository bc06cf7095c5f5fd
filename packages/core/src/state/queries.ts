import { foldName } from '../text/names.ts';
import { byKey, defineQuery, need, type Need } from './query.ts';
import type { TaskRow } from './rows.ts';
import { FIRST_LOOK } from './state.ts';

export const allUnits = defineQuery('Unit', { by: [], order: ['revision'] });

export const credentialsOfMember = defineQuery('Credential', { by: ['member'] });
export const credentialsByExpiry = defineQuery('Credential', { by: [], order: ['expiresAt'] });
export const receiptsByExpiry = defineQuery('Receipt', { by: [], order: ['expiresAt'] });

export const attemptsOfTask = defineQuery('Attempt', { by: ['taskId'] });
export const latestComments = defineQuery('Comment', { by: ['taskId'], order: ['id'], descending: true });

function whatAClaimReturns(task: TaskRow): Need[] {
  const needs = [need(byKey.TaskText, task.id)];
  if (task.attempt > 0) needs.push(need(attemptsOfTask, task.id));
  if (task.comments > 0) needs.push({ query: latestComments, args: [task.id], limit: FIRST_LOOK });
  return needs;
}

export const queueHead = defineQuery('Task', {
  by: ['unit', 'assignee'],
  where: [
    ['status', '=', 'pending'],
    ['waitingOn', '=', null],
  ],
  order: ['priority', 'dueAt', 'id'],
  related: whatAClaimReturns,
});

export const taskWithUnit = defineQuery('Task', {
  by: ['id'],
  related: (task) => [need(byKey.Unit, foldName(task.unit))],
});

export const taskByKey = defineQuery('Task', {
  by: ['key'],
  where: [
    ['key', '<>', null],
    ['status', '<>', 'cancelled'],
  ],
});
export const tasksByText = defineQuery('Task', { by: ['textHash'], where: [['status', '<>', 'cancelled']] });
export const tasksHeldBy = defineQuery('Task', { by: ['holder'], where: [['status', '=', 'in_progress']] });
export const tasksAssignedTo = defineQuery('Task', { by: ['assignee'], where: [['status', '=', 'pending']] });
export const tasksByTimer = defineQuery('Task', {
  by: [],
  where: [['wakeAt', '<>', null]],
  order: ['wakeAt', 'id'],
});

export const versionsWithHash = defineQuery('OutputVersion', {
  by: ['pathKey', 'sha256'],
  order: ['version'],
  descending: true,
});
export const refusedWritesOfTask = defineQuery('RefusedWrite', { by: ['taskId'] });
