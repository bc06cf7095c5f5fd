import type { TaskSummary } from '@claimboard/contract';
import { presentSummary, type TaskRow, type UnitRow } from '@claimboard/core';
import type { Prisma } from '../database/database.ts';
import { toRows } from '../database/rows.ts';

export const QUEUE_ORDER = [{ priority: 'asc' }, { dueAt: 'asc' }, { id: 'asc' }] as const;

/** Adds to each task what its summary needs: its unit, and the attempt that held it when it was read. */
export async function summarise(prisma: Prisma, tasks: TaskRow[], units: UnitRow[]): Promise<TaskSummary[]> {
  const fences = tasks.flatMap(({ fence }) => fence ?? []);
  const live = fences.length === 0 ? [] : await prisma.attempt.findMany({ where: { fence: { in: fences } } });
  const attempts = new Map(toRows('Attempt', live).map((attempt) => [attempt.fence, attempt]));
  const unitsByName = new Map(units.map((unit) => [unit.name, unit]));
  return tasks.map((task) =>
    presentSummary(task, unitsByName.get(task.unit)!, attempts.get(task.fence ?? 0) ?? null),
  );
}
