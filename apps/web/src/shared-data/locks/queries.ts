import type { Lease, Reply, TaskSummary } from '@claimboard/sdk';
import { api } from '@/data/api.ts';
import type { Listing } from '@/data/use-pages.ts';
import { anyOf } from '../event-filters.ts';

export type LiveLock = Reply<'listLocks'>['locks'][number];

const SHORT_PAGE = 15;

export const liveLocks: Listing<LiveLock> = {
  key: ['locks'],
  async read(cursor, signal) {
    const { locks, nextCursor } = await api().listLocks({ cursor }, { signal });
    return { items: locks, nextCursor };
  },
  // A batch is a lock too, and a task's heartbeat extends the lock on its resources.
  changedBy: anyOf('lock', 'edits', 'task'),
};

export const endedLocks: Listing<Lease> = {
  key: ['ended-locks'],
  async read(cursor, signal) {
    const { locks, nextCursor } = await api().listLockHistory({ cursor, limit: SHORT_PAGE }, { signal });
    return { items: locks, nextCursor };
  },
  changedBy: ({ type }) => type === 'lock.ended' || type === 'edits.ended',
};

export const waitingTasks: Listing<TaskSummary> = {
  key: ['waiting-tasks'],
  async read(cursor, signal) {
    const filter = { status: 'pending', waitingOn: 'resources', cursor, limit: SHORT_PAGE } as const;
    const { tasks, nextCursor } = await api().listTasks(filter, { signal });
    return { items: tasks, nextCursor };
  },
  changedBy: anyOf('lock', 'edits', 'task', 'unit'),
};
