import { audit } from '@claimboard/core';
import type { Prisma } from '../database/database.ts';
import type { Digest } from '../digests/digest.ts';
import { PLACINGS, tasksOfParties, type Parties } from '../digests/parties.ts';
import { lastIndexed } from '../digests/search-index.ts';
import { fewIds, IDS_A_QUERY, ROWS_A_QUERY, type Ids } from './few-ids.ts';
import { stretches } from './walk.ts';

/** The events that the index has yet to digest are searched in one query, so there must not be more than this. */
const MOST_UNDIGESTED = 50_000;

/** Parts of the numbers below one, from the top down, that between them hold every task that can pass. */
export type Walk = (below: number) => Iterable<Ids>;

const everyId: Walk = (below) => stretches(1, below, ROWS_A_QUERY);

/** A new task is not in the index under any other owner. */
const MOVES = PLACINGS.filter((type) => !audit.MEANINGS[type].step!.from.includes(null));

/** The indexed tasks that may have another owner than the index says. Undefined if there are many. */
async function strayIds(
  prisma: Prisma,
  member: string | undefined,
  revision: number,
): Promise<number[] | undefined> {
  // The held are read first, so that a task which is assigned to its holder between the two reads is not missed.
  const held = member === undefined ? [] : await fewIds(prisma, [{ status: 'in_progress', holder: member }]);
  if (!held) return undefined;
  const moves = await prisma.event.findMany({
    where: { revision: { gt: revision }, type: { in: MOVES } },
    select: { taskId: true },
    orderBy: { revision: 'asc' },
    take: IDS_A_QUERY,
  });
  const ids = [...held, ...moves.map(({ taskId }) => taskId!)];
  return ids.length < IDS_A_QUERY ? ids : undefined;
}

/** The index only saves time here, so a list does without one that cannot be read. */
function unlessDamaged<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Skips the tasks of other issuers and owners, as far as the index knows them. It never waits for the index. */
export async function walkOfParties(
  prisma: Prisma,
  index: Digest,
  parties: Parties & { ownerMember?: string },
  latestRevision: number,
): Promise<Walk> {
  if (parties.issuer === undefined && parties.owner === undefined) return everyId;
  const known = { revision: index.revision, last: unlessDamaged(() => lastIndexed(index)) ?? 0 };
  const hasOwner = parties.owner !== undefined;
  if (hasOwner && latestRevision - known.revision > MOST_UNDIGESTED) return everyId;
  const strays = hasOwner ? await strayIds(prisma, parties.ownerMember, known.revision) : [];
  if (!strays) return everyId;

  return function* (below) {
    yield* stretches(known.last + 1, below, ROWS_A_QUERY);
    for (let top = Math.min(below, known.last + 1); top > 1;) {
      const indexed = unlessDamaged(() => tasksOfParties(index, parties, top, IDS_A_QUERY));
      // An index that has gone back is being made again.
      if (!indexed || index.revision < known.revision) return yield* everyId(top);
      const lowest = indexed.length < IDS_A_QUERY ? 1 : indexed.at(-1)!;
      // Where their tasks lie close together, a stretch covers more of them than a list.
      const isDense = indexed.length === IDS_A_QUERY && top - lowest < ROWS_A_QUERY;
      const floor = isDense ? Math.max(1, top - ROWS_A_QUERY) : lowest;
      const ids = [...indexed, ...strays.filter((id) => id >= floor && id < top)];
      if (ids.length > 0) yield isDense ? { gte: floor, lt: top } : { in: ids };
      top = floor;
    }
  };
}
