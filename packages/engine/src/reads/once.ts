import { presentOnceKey, requireOnceKey, resultOf, searchForm } from '@claimboard/core';
import { toRow } from '../database/rows.ts';
import type { Handler } from '../services.ts';
import { readNumberCursor, toPage } from './pages.ts';
import { presentEach, readThroughRules } from './through-rules.ts';

export const getOnce: Handler<'getOnce'> = (services, { input }) =>
  readThroughRules(services, (tx) => {
    const once = requireOnceKey(tx, input.key);
    return { once: presentOnceKey(tx, once), ...resultOf(once) };
  });

export const listOnce: Handler<'listOnce'> = async (services, { input }) => {
  const found = await services.prisma.onceKey.findMany({
    where: {
      state: input.state,
      id: { lt: readNumberCursor(input.cursor) },
      searchText: { contains: input.q && searchForm(input.q) },
      NOT: { expiresAt: { lte: services.lane.contact.now } },
    },
    omit: { result: true },
    orderBy: { id: 'desc' },
    take: input.limit + 1,
  });
  const keys = found.map((row) => toRow('OnceKey', { ...row, result: null }));
  const { rows, nextCursor } = toPage(keys, input.limit, ({ id }) => [id]);
  return { keys: await presentEach(services, rows, presentOnceKey), nextCursor };
};
