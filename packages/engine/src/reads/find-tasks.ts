import { parseTaskId, taskStatusSchema, type Input } from '@claimboard/contract';
import { searchForm, searchWords, type TaskRow } from '@claimboard/core';
import { toRows } from '../database/rows.ts';
import type { Digest } from '../digests/digest.ts';
import { candidatesFor, lastIndexed } from '../digests/search-index.ts';
import type { TaskWhereInput as Where } from '../generated/sqlite/client/models.ts';
import type { Call, Services } from '../services.ts';
import { fewIds, IDS_A_QUERY, type Ids } from './few-ids.ts';
import { MAX_INT, readCursor, toPage, type Page } from './pages.ts';
import { walkOfParties, type Walk } from './party-ids.ts';
import { gather, stretches } from './walk.ts';

export interface Filters {
  all: Where[];
  /** The name of the unit, if they ask for one. */
  unit: string | undefined;
  /** The name of the member, if they ask for an owner who is one. */
  ownerMember: string | undefined;
}

/** Conditions that an index leads straight to, and that between them hold every task that can pass the filters. */
function indexedParts(input: Input<'listTasks'>, { all, unit }: Filters): Where[] {
  const { status, overdue, parent, waitingOn } = input;
  if (status === 'in_progress' || status === 'pending' || overdue || parent || waitingOn)
    return [{ AND: all, status }];
  if (status) return [{ unit, status }];
  // In the order that a task moves, so that one which moves between two reads is not missed.
  return unit === undefined ? [] : taskStatusSchema.options.map((each) => ({ unit, status: each }));
}

/** Takes turns with the filters, so that a common word skips the long stretches in which no task passes them. */
async function* searchedIds(
  index: Digest,
  words: string[],
  below: number,
  nextPassing: (below: number) => Promise<number>,
): AsyncGenerator<Ids> {
  const firstUnindexed = lastIndexed(index) + 1;
  yield* stretches(firstUnindexed, below, IDS_A_QUERY);
  for (let top = Math.min(below, firstUnindexed); ;) {
    const ids = candidatesFor(index, words, top, IDS_A_QUERY);
    if (ids.length > 0) yield { in: ids };
    if (ids.length < IDS_A_QUERY) return;
    top = (await nextPassing(ids.at(-1)!)) + 1;
  }
}

/** Undefined unless one short query reads all of them. */
function asOneList([first = { in: [] }, second]: Iterable<Ids>): Ids[] | undefined {
  return 'in' in first && !second ? [first] : undefined;
}

/** A page of the tasks that pass the filters and the search, newest first, by queries that are each short. */
export async function findNewest(
  { prisma, searchIndex }: Services,
  { input, signal }: Call<'listTasks'>,
  filters: Filters,
): Promise<Page<TaskRow>> {
  const { q, status, issuer, owner, limit } = input;
  const [cursor] = readCursor(input.cursor, MAX_INT) ?? [];
  const { lastTaskId, revision } = await prisma.channel.findFirstOrThrow();
  const below = Math.min(cursor ?? MAX_INT, lastTaskId + 1);
  const words = searchWords(q ?? '');
  const namedId = parseTaskId(searchForm(q ?? ''));
  const read = async (take: number, ...where: Where[]): Promise<TaskRow[]> =>
    toRows(
      'Task',
      await prisma.task.findMany({
        where: { AND: [...filters.all, ...where] },
        orderBy: { id: 'desc' },
        take,
      }),
    );

  // Said by what it is not, or SQLite would read all of a status by its index for every stretch of ids.
  const inStatus: Where = {
    status: status && { notIn: taskStatusSchema.options.filter((other) => other !== status) },
  };
  let planned: Promise<Walk> | undefined;
  const parties = { issuer, owner, ownerMember: filters.ownerMember };
  const idsBelow = async (top: number): Promise<Iterable<Ids>> =>
    (await (planned ??= walkOfParties(prisma, searchIndex, parties, Number(revision))))(top);
  const nextPassing = async (top: number): Promise<number> =>
    (await gather(await idsBelow(top), 1, (id) => read(1, inStatus, { id }), signal))[0]?.id ?? 0;

  const idsToRead = async (): Promise<Iterable<Ids> | AsyncIterable<Ids>> => {
    const few = await fewIds(prisma, indexedParts(input, filters));
    if (few) return [{ in: few.filter((id) => id < below) }];
    if (words.length === 0) return idsBelow(below);
    await searchIndex.catchUp();
    // The few tasks of an issuer or an owner are read sooner than a common word's many.
    return asOneList(await idsBelow(below)) ?? searchedIds(searchIndex, words, below, nextPassing);
  };

  const matching: Where = {
    ...inStatus,
    text: words.length > 0 ? { AND: words.map((word) => ({ searchText: { contains: word } })) } : undefined,
    id: { not: namedId ?? undefined },
  };
  const named = namedId !== null && cursor === undefined ? await read(1, { id: namedId, status }) : [];
  const found = await gather(
    await idsToRead(),
    limit + 1,
    (id, take) => read(take, matching, { id }),
    signal,
  );
  // The named task stands before all others, so the page after it starts at the top.
  return toPage([...named, ...found], limit, ({ id }) => [id === namedId ? MAX_INT : id]);
}
