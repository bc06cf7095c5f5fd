import { setImmediate as nextTurn } from 'node:timers/promises';
import type { AuditList } from '@claimboard/contract';
import { audit, DRILL_UNIT } from '@claimboard/core';
import type { Prisma } from '../database/database.ts';

// The rows only say where to look. That they agree with the history is what the checks prove.

/** Rows are searched this many at a time, so that a search through a million never holds the thread. */
const WINDOW = 5000;

/** `findOpen` passes over them all in one query. */
const MOST_OPEN = 200_000;

const CANDIDATES = {
  owners: { closedAt: null },
  outputs: { outputContentId: { not: null } },
  confirmations: { closedAt: { not: null } },
} as const;

/** Up to `take` numbers above `after`, and not above `end`. */
interface Wanted {
  after: number;
  end: number;
  take: number;
}

interface Found {
  ids: number[];
  /** There are no others up to this number. */
  reached: number;
}

function foundUpTo(last: number, ids: number[], { take }: Wanted): Found {
  return { ids, reached: ids.length < take ? last : ids.at(-1)! };
}

async function areFewOpen(prisma: Prisma): Promise<boolean> {
  const units = await prisma.unit.findMany({ select: { pending: true, inProgress: true } });
  return units.reduce((sum, { pending, inProgress }) => sum + pending + inProgress, 0) <= MOST_OPEN;
}

/** By the indexes of the open tasks, however many closed ones lie between. Adding 0 keeps the database off the primary key. */
async function findOpen(prisma: Prisma, wanted: Wanted): Promise<Found> {
  const { after, end, take } = wanted;
  const inStatus = (status: string): string => `SELECT "id" + 0 AS "number" FROM "Task"
    WHERE "status" = '${status}' AND "unit" <> '${DRILL_UNIT}' AND "id" + 0 > ${after} AND "id" + 0 <= ${end}`;
  const rows = await prisma.$queryRawUnsafe<{ number: number | bigint }[]>(
    `${audit.OPEN.map(inStatus).join(' UNION ALL ')} ORDER BY "number" LIMIT ${take}`,
  );
  const ids = rows.map(({ number }) => Number(number));
  return foundUpTo(end, ids, wanted);
}

async function findTaskless(prisma: Prisma, wanted: Wanted): Promise<Found> {
  const { after, end, take } = wanted;
  const select = { revision: true } as const;
  // In the index's order, so that the tasks' events before it are not read.
  const first = await prisma.event.findFirst({
    where: { taskId: null, revision: { gt: after } },
    select,
    orderBy: [{ taskId: 'asc' }, { revision: 'asc' }],
  });
  if (!first) return { ids: [], reached: end };
  const revision = { gte: first.revision, lte: Math.min(end, Number(first.revision) + WINDOW) };
  const events = await prisma.event.findMany({
    where: { taskId: null, revision, type: { in: audit.TASKLESS_WRITES } },
    select,
    orderBy: { revision: 'asc' },
    take,
  });
  const ids = events.map((event) => Number(event.revision));
  return foundUpTo(revision.lte, ids, wanted);
}

/** The next tasks that may have a line in a list, or the revisions of the next writes under no task. */
export async function findCandidates(prisma: Prisma, list: AuditList, wanted: Wanted): Promise<Found> {
  await nextTurn();
  if (list === 'taskless') return findTaskless(prisma, wanted);
  const { after, end, take } = wanted;
  const range = { gt: after, lte: Math.min(end, after + WINDOW) };
  const where = { id: range, ...CANDIDATES[list] };
  const tasks = await prisma.task.findMany({ where, select: { id: true }, orderBy: { id: 'asc' }, take });
  if (list === 'owners' && tasks.length < take && (await areFewOpen(prisma))) return findOpen(prisma, wanted);
  const ids = tasks.map(({ id }) => id);
  return foundUpTo(range.lte, ids, wanted);
}
