import { presentEdit, presentQueue, requireEdit } from '@claimboard/core';
import { toRows } from '../database/rows.ts';
import type { Handler } from '../services.ts';
import { countThatFits, readNumberCursor, toPage } from './pages.ts';
import { presentEach, readThroughRules } from './through-rules.ts';

export const getEdit: Handler<'getEdit'> = (services, { input }) =>
  readThroughRules(services, (tx) => ({ edit: presentEdit(requireEdit(tx, input.editId)) }));

export const listEdits: Handler<'listEdits'> = async (
  { prisma },
  { input: { resource, status, cursor, limit } },
) => {
  const isQueued = status === 'waiting' || status === 'taken' || status === 'parked';
  const inOrder = {
    where: { resource, status, id: { [isQueued ? 'gt' : 'lt']: readNumberCursor(cursor) } },
    orderBy: { id: isQueued ? 'asc' : 'desc' },
  } as const;
  const count = countThatFits(
    await prisma.edit.findMany({ ...inOrder, select: { size: true }, take: limit }),
  );
  const found = toRows('Edit', await prisma.edit.findMany({ ...inOrder, take: count + 1 }));
  const { rows, nextCursor } = toPage(found, count, ({ id }) => [id]);
  return { edits: rows.map(presentEdit), nextCursor };
};

export const listEditQueues: Handler<'listEditQueues'> = async (services, { input }) => {
  const found = await services.prisma.editQueue.findMany({
    where: { resource: { gt: input.cursor } },
    orderBy: { resource: 'asc' },
    take: input.limit + 1,
  });
  const { rows, nextCursor } = toPage(toRows('EditQueue', found), input.limit, ({ resource }) => [resource]);
  return { queues: await presentEach(services, rows, presentQueue), nextCursor };
};
