import type { Prisma } from '../database/database.ts';
import type { TaskWhereInput as Where } from '../generated/sqlite/client/models.ts';
import type { Stretch } from './walk.ts';

/** How many tasks one short query can pass over by their rows, and how many it can look up or search. */
export const ROWS_A_QUERY = 10_000;
export const IDS_A_QUERY = 400;

export type Ids = Stretch | { in: number[] };

/** The tasks that meet any of some conditions that an index leads to. Undefined if there are many, or no conditions. */
export async function fewIds(prisma: Prisma, parts: Where[]): Promise<number[] | undefined> {
  const ids: number[] = [];
  for (const where of parts) {
    const found = await prisma.task.findMany({
      where,
      select: { id: true },
      // Each status's index starts with the unit. Prisma's own order, by id, would make SQLite read every task.
      orderBy: { unit: 'asc' },
      take: IDS_A_QUERY,
    });
    if (ids.push(...found.map(({ id }) => id)) >= IDS_A_QUERY) return undefined;
  }
  return parts.length > 0 ? ids : undefined;
}
