import { DRILL_UNIT } from '../drill/marker.ts';
import { foldName } from '../text/names.ts';
import { byKey, defineQuery, need, type Need, type Query } from './query.ts';
import type { TaskRow } from './rows.ts';
import type { LockMarkRow } from './shared-data-rows.ts';
import { FIRST_LOOK } from './state.ts';

export const allUnits = defineQuery('Unit', {
  by: [],
  where: [['key', '<>', DRILL_UNIT]],
  order: ['revision'],
});
export const activeMembersOfUnit = defineQuery('Member', { by: ['unit'], where: [['revokedAt', '=', null]] });
export const allKinds = defineQuery('Kind', { by: [], order: ['revision'] });
export const allSchedules = defineQuery('Schedule', { by: [], order: ['revision'] });
export const kindsByTimer = defineQuery('Kind', {
  by: [],
  where: [['wakeAt', '<>', null]],
  order: ['wakeAt', 'revision'],
});
export const schedulesByTimer = defineQuery('Schedule', {
  by: [],
  where: [['wakeAt', '<>', null]],
  order: ['wakeAt', 'revision'],
});

export const credentialsOfMember = defineQuery('Credential', { by: ['member'] });
export const credentialsOfKind = defineQuery('Credential', { by: ['kind'] });
export const credentialsByExpiry = defineQuery('Credential', { by: [], order: ['expiresAt'] });
export const receiptsByExpiry = defineQuery('Receipt', { by: [], order: ['expiresAt'] });

export const attemptsOfTask = defineQuery('Attempt', { by: ['taskId'] });
export const latestComments = defineQuery('Comment', { by: ['taskId'], order: ['id'], descending: true });

function kindNeeds({ kind }: TaskRow): Need[] {
  return kind === null ? [] : [need(byKey.Kind, foldName(kind))];
}

function whatAClaimReturns(task: TaskRow): Need[] {
  // It may be passed over, like thousands behind it.
  if (task.resources !== null) return [];
  const needs = [need(byKey.TaskText, task.id), ...kindNeeds(task)];
  if (task.attempt > 0) needs.push(need(attemptsOfTask, task.id));
  if (task.comments > 0) needs.push({ query: latestComments, args: [task.id], limit: FIRST_LOOK });
  return needs;
}

function whatItsCompletionReads({ id, outputPath, resources }: TaskRow): Need[] {
  return resources === null ? [need(attemptsOfTask, id), need(byKey.OutputPath, foldName(outputPath))] : [];
}

export const queueHead = defineQuery('Task', {
  by: ['unit', 'assignee', 'pacedBy'],
  where: [
    ['status', '=', 'pending'],
    ['waitingOn', '=', null],
  ],
  order: ['priority', 'dueAt', 'id'],
  related: whatAClaimReturns,
  later: whatItsCompletionReads,
});

export const taskWithUnit = defineQuery('Task', {
  by: ['id'],
  related: (task) => [need(byKey.Unit, foldName(task.unit)), ...kindNeeds(task)],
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
export const tasksByDueTime = defineQuery('Task', {
  by: [],
  where: [['dueState', '=', 'ahead']],
  order: ['dueAt', 'id'],
});

export const allWebhooks = defineQuery('Webhook', { by: [], order: ['revision'] });
export const deliveriesOfWebhook = defineQuery('Delivery', { by: ['webhookId'] });

export const openDependentsOf = defineQuery('Dependency', {
  by: ['dependencyId'],
  where: [['status', '=', 'open']],
  related: ({ taskId }) => [need(byKey.Task, taskId)],
});
/** For a walk down a chain, so it hints at the whole chain. */
export const everyDependentOf: Query<'Dependency'> = defineQuery('Dependency', {
  by: ['dependencyId'],
  related: ({ taskId }) => [need(everyDependentOf, taskId)],
});

export const versionsWithHash = defineQuery('OutputVersion', {
  by: ['pathKey', 'sha256'],
  order: ['version'],
  descending: true,
});
export const faultsOfTask = defineQuery('FileFault', { by: ['taskId'] });
export const refusedWritesOfTask = defineQuery('RefusedWrite', { by: ['taskId'] });

export const detectionById = defineQuery('Detection', { by: ['id'] });
export const openAsLaterSide = defineQuery('Detection', { by: ['taskId'], where: [['status', '=', 'open']] });
export const openAsEarlierSide = defineQuery('Detection', {
  by: ['otherTaskId'],
  where: [['status', '=', 'open']],
});

const LIVE: ['endedAt', '=', null] = ['endedAt', '=', null];

export const liveAttempts = defineQuery('Attempt', { by: [], where: [LIVE], order: ['taskId'] });
export const liveLeases = defineQuery('Lease', { by: [], where: [LIVE], order: ['id'] });
export const leaseByToken = defineQuery('Lease', { by: ['tokenHash'], isUnique: true });
export const leaseByFence = defineQuery('Lease', { by: ['fence'] });
export const leaseByTicket = defineQuery('Lease', {
  by: ['ticket'],
  where: [['ticket', '<>', null]],
  isUnique: true,
});
export const leasesOfMember = defineQuery('Lease', { by: ['member'], where: [LIVE] });
export const leasesOfTask = defineQuery('Lease', { by: ['taskId'], where: [LIVE] });
export const leasesByTimer = defineQuery('Lease', {
  by: [],
  where: [['wakeAt', '<>', null]],
  order: ['wakeAt', 'id'],
});

function marksPlaced(place: LockMarkRow['place']): Query<'LockMark'> {
  return defineQuery('LockMark', {
    by: ['name'],
    where: [['place', '=', place]],
    related: ({ leaseId }) => [need(byKey.Lease, leaseId)],
  });
}
export const marksAt = marksPlaced('at');
export const marksInside = marksPlaced('inside');

export const onceKeysByExpiry = defineQuery('OnceKey', { by: [], order: ['expiresAt'] });
export const editsInOrder = defineQuery('Edit', { by: ['resource', 'status'], order: ['id'] });
