import type { TaskStatus, TaskSummary } from '@claimboard/contract';
import { isoTime, presentUnit, summaryIn, type TaskRow, type UnitRow } from '@claimboard/core';
import type { Prisma } from '../database/database.ts';
import { toRows } from '../database/rows.ts';
import type { Handler } from '../services.ts';
import { currentRevision } from './history.ts';
import { QUEUE_ORDER } from './list-tasks.ts';
import { readUnits } from './organisation.ts';
import { presentEach } from './through-rules.ts';

const DONE_SHOWN = 5;

async function tasksOfLane(prisma: Prisma, { name: unit }: UnitRow, limit: number): Promise<TaskRow[]> {
  const { task } = prisma;
  const newestDone = [{ closedAt: 'desc' }, { id: 'desc' }] as const;
  // In the order that a task moves, so that one which moves between two reads is seen twice rather than never.
  return toRows('Task', [
    ...(await task.findMany({ where: { unit, status: 'pending' }, orderBy: QUEUE_ORDER, take: limit })),
    ...(await task.findMany({ where: { unit, status: 'in_progress' }, orderBy: { id: 'asc' }, take: limit })),
    ...(await task.findMany({ where: { unit, status: 'done' }, orderBy: [...newestDone], take: DONE_SHOWN })),
  ]);
}

export const getBoard: Handler<'getBoard'> = async (services, { input }) => {
  const { prisma, lane } = services;
  // Read first: whatever changes during the other reads then comes after it in the history.
  const revision = await currentRevision(prisma);
  const units = await readUnits(prisma);
  const rows = (await Promise.all(units.map((unit) => tasksOfLane(prisma, unit, input.limit)))).flat();

  const latest = new Map(
    rows.toSorted((left, right) => left.version - right.version).map((row) => [row.id, row]),
  );
  const tasks = await presentEach(
    services,
    rows.filter((row) => latest.get(row.id) === row),
    summaryIn,
  );
  const lanes = units.map((unit) => {
    const withStatus = (status: TaskStatus): TaskSummary[] =>
      tasks.filter((task) => task.unit === unit.name && task.status === status);
    return {
      unit: presentUnit(unit),
      inProgress: withStatus('in_progress'),
      pending: withStatus('pending'),
      done: withStatus('done'),
    };
  });
  return { revision, now: isoTime(lane.contact.now), lanes };
};
