import type { EventRow } from '@claimboard/core';
import { changesText } from '../comparison/task-comparer.ts';
import type { Digest, Recipe, Slice } from './digest.ts';
import { nextEvents } from '../history/next-events.ts';
import { PARTIES_SCHEMA, PLACINGS, putParties, type Placed } from './parties.ts';

// Chinese has no spaces, so a text is indexed by the three characters at each position. One or two characters
// are found as a prefix of those. The index only proposes tasks: the database has the last word.

const GRAM = 3;
const CHARACTERS_A_SLICE = 5000;
/** More add nothing to how well a query narrows the search. */
const GRAMS_A_QUERY = 24;
/** A term that fewer tasks have is enough to search by. */
const RARE_TERM_TASKS = 20;
const WORDS_TRIED_ALONE = 4;

/** FTS5 would split at ASCII's spaces and punctuation, so each becomes a private character. */
function charactersOf(text: string): string[] {
  return Array.from(
    text.replace(/[^a-z\d\u0080-\uffff]/g, (mark) => String.fromCharCode(0xe000 + mark.charCodeAt(0))),
  );
}

function gramsOf(characters: string[]): string[] {
  return characters.map(
    (first, index) => first + (characters[index + 1] ?? '') + (characters[index + 2] ?? ''),
  );
}

function termsOf(word: string): string[] {
  const characters = charactersOf(word);
  if (characters.length < GRAM) return [`"${characters.join('')}"*`];
  return gramsOf(characters)
    .slice(0, 1 - GRAM)
    .map((gram) => `"${gram}"`);
}

/** A reopened task is compared again, but its text is indexed already. */
function bringsText(event: EventRow): boolean {
  return event.type !== 'task.reopened' && changesText(event);
}

function indexing(texts: [taskId: number, text: string][], placed: Placed[], reached: number): Slice {
  return {
    reached,
    write(store) {
      const put = store.prepare('REPLACE INTO Grams (rowid, text) VALUES (?, ?)');
      for (const [taskId, text] of texts) put.run(BigInt(taskId), gramsOf(charactersOf(text)).join(' '));
      putParties(store, placed);
    },
  };
}

export const searchIndex: Recipe = {
  name: 'search',
  edition: '2',
  schema: `CREATE VIRTUAL TABLE Grams USING fts5(
    text, content = '', contentless_delete = 1, detail = none, tokenize = ascii, prefix = '1 2');
    ${PARTIES_SCHEMA}`,
  async *slices(prisma, after, upTo) {
    const { events, reached } = await nextEvents(prisma, [...PLACINGS, 'task.updated'], after, upTo);
    if (events.length === 0) return yield { reached };
    const idsOf = (some: EventRow[]): { in: number[] } => ({ in: some.map(({ taskId }) => taskId!) });
    const rows = await prisma.taskText.findMany({
      where: { taskId: idsOf(events.filter(bringsText)) },
      select: { taskId: true, searchText: true },
    });
    const textOf = new Map(rows.map(({ taskId, searchText }) => [taskId, searchText]));
    // As they are now, which may be later than these events. So all of them can go into the first slice.
    let placed = await prisma.task.findMany({
      where: { id: idsOf(events) },
      select: { id: true, issuer: true, assignee: true, unit: true },
    });

    let texts: [number, string][] = [];
    let size = 0;
    for (const { taskId, revision } of events.filter(bringsText)) {
      const text = textOf.get(taskId!)!;
      texts.push([taskId!, text]);
      size += text.length;
      if (size < CHARACTERS_A_SLICE) continue;
      yield indexing(texts, placed, revision);
      [texts, placed, size] = [[], [], 0];
    }
    yield indexing(texts, placed, reached);
  },
};

/** Tasks with higher numbers are not in the index yet. */
export function lastIndexed(index: Digest): number {
  return (
    index.select<{ id: number }>('SELECT rowid AS id FROM Grams ORDER BY rowid DESC LIMIT 1')[0]?.id ?? 0
  );
}

function matching(index: Digest, terms: string[], below: number, count: number): number[] {
  const sql = 'SELECT rowid AS id FROM Grams WHERE Grams MATCH ? AND rowid < ? ORDER BY rowid DESC LIMIT ?';
  // FTS5 ignores a bound that is not an integer, and the driver binds a number as a float.
  return index.select<{ id: number }>(sql, terms.join(' '), BigInt(below), count).map(({ id }) => id);
}

/** The newest tasks below a number that may hold all the words. */
export function candidatesFor(index: Digest, words: string[], below: number, count: number): number[] {
  // Looking a rare word's tasks up in a common word's long list costs more than letting the database read them.
  for (const word of words.length > 1 ? words.slice(0, WORDS_TRIED_ALONE) : []) {
    const ids = matching(index, termsOf(word).slice(0, 1), below, RARE_TERM_TASKS);
    if (ids.length < RARE_TERM_TASKS) return ids.slice(0, count);
  }
  const terms = [...new Set(words.flatMap(termsOf))];
  const stride = Math.ceil(terms.length / GRAMS_A_QUERY);
  return matching(
    index,
    terms.filter((_, position) => position % stride === 0),
    below,
    count,
  );
}
