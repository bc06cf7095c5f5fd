import { entryOf } from './entry-of.ts';
import { argsKey, byKey, type Need, type Query, type Read } from './query.ts';
import { amend, type Loaded, type Results } from './results.ts';
import {
  keyColumns,
  keyOf,
  type AnyRow,
  type Key,
  type TableChanges,
  type TableName,
  type Value,
} from './tables.ts';

/** Runs statements against one unchanging moment of the database, and returns the rows of each. */
export type Source = (reads: Read[]) => Promise<AnyRow[][]>;

/** Such a query's row is read with `get`, so it is loaded once the row is known. */
function isByKey({ table, by, where, order }: Query): boolean {
  return !where && !order && by[0] === keyColumns[table];
}

/** Those that one batch after another reads. */
const LASTING = new Set<TableName>([
  'Unit',
  'Kind',
  'Member',
  'Credential',
  'Task',
  'TaskText',
  'Attempt',
  'OutputPath',
  'Lease',
  'LockMark',
  'Record',
]);
const LONG_TEXTS: Partial<Record<TableName, string>> = { TaskText: 'body', Record: 'value' };
const MOST_ROWS_AHEAD = 64;

/** What has been read from the database, as of one moment. It knows what it has not read. */
export class Snapshot {
  readonly #source: Source;
  readonly #rows = new Map<TableName, Map<Key, AnyRow>>();
  readonly #results = new Map<Query, Results>();
  #textLength = 0;

  constructor(source: Source) {
    this.#source = source;
  }

  /** Of all the bodies and values that it has held. */
  get textLength(): number {
    return this.#textLength;
  }

  /** Null when there is no such row, undefined when that is not known. */
  row(table: TableName, key: Key): AnyRow | null | undefined {
    return this.#rows.get(table)?.get(key) ?? (this.#results.get(byKey[table])?.has(key) ? null : undefined);
  }

  result(query: Query, args: readonly Value[]): Loaded | undefined {
    return this.#results.get(query)?.get(argsKey(args));
  }

  remember(table: TableName, row: object): void {
    entryOf(this.#rows, table, () => new Map<Key, AnyRow>()).set(keyOf(table, row), row as AnyRow);
    const text = LONG_TEXTS[table];
    if (text) this.#textLength += (row as Record<string, string | null>)[text]?.length ?? 0;
  }

  /** Loads the needs, then what their rows hint at, in as few statements as possible. */
  async load(needs: Need[]): Promise<void> {
    for (let reads = this.#plan(needs); reads.length > 0;) {
      const results = await this.#source(reads);
      reads = this.#plan(reads.flatMap((read, index) => this.#absorb(read, results[index] ?? [])));
    }
  }

  /** Moves on to the moment after a commit of these changes, and forgets the tables that do not last. */
  advance(changes: TableChanges[]): void {
    for (const table of this.#rows.keys()) if (!LASTING.has(table)) this.#rows.delete(table);
    for (const query of this.#results.keys()) if (!LASTING.has(query.table)) this.#results.delete(query);

    for (const { table, inserts, updates, deletes } of changes) {
      if (!LASTING.has(table)) continue;
      const rows = this.#rows.get(table);
      const updated = updates.map(({ row }) => row);
      const gone = [...deletes, ...updated.map((row) => keyOf(table, row))].map((key) => rows!.get(key)!);
      const fresh = updated.concat(inserts);
      for (const [query, results] of this.#results)
        if (query.table === table && !isByKey(query)) amend(results, query, gone, fresh);
      for (const key of deletes) rows!.delete(key);
      for (const row of fresh) this.remember(table, row);
    }
  }

  #plan(needs: Need[]): Read[] {
    const lookups = new Map<Query, Set<Value>>();
    const fronts = new Map<Query, Map<Value, Required<Need>>>();
    for (const { query, args, limit = 1 } of needs) {
      const key = argsKey(args);
      if (this.#results.get(query)?.get(key)?.complete) continue;
      if (isByKey(query) && this.row(query.table, key!) !== undefined) continue;
      if (query.order) {
        // Ten claims on one queue need its first ten tasks.
        const byArgs = entryOf(fronts, query, () => new Map<Value, Required<Need>>());
        entryOf(byArgs, key, () => ({ query, args, limit: 0 })).limit += limit;
      } else {
        entryOf(lookups, query, () => new Set<Value>()).add(key);
      }
    }

    const reads: Read[] = [];
    for (const [query, values] of lookups) reads.push({ query, values: [...values] });
    for (const byArgs of fronts.values()) {
      for (const { query, args, limit } of byArgs.values()) {
        if (limit > (this.result(query, args)?.rows.length ?? 0))
          reads.push({ query, args, limit: limit + this.#rowsAhead(query, args) });
      }
    }
    return reads;
  }

  /** A front that has been used up once will be again. Growing step by step, it never loads much that nobody takes. */
  #rowsAhead(query: Query, args: readonly Value[]): number {
    const loaded = query.later && this.result(query, args);
    const taken = loaded ? Math.max(loaded.limit! - loaded.rows.length, 0) : 0;
    return Math.min(2 * taken, MOST_ROWS_AHEAD);
  }

  #absorb(read: Read, rows: AnyRow[]): Need[] {
    const { query } = read;
    const results = entryOf(this.#results, query, (): Results => new Map());
    const hints: Need[] = [];
    if ('values' in read) {
      for (const value of read.values) results.set(value, { rows: [], complete: true });
      for (const row of rows) results.get(row[query.by[0]!] as Value)?.rows.push(row);
    } else {
      const { args, limit } = read;
      // Judged by the result that this one is about to replace.
      if (this.#rowsAhead(query, args) > 0) for (const row of rows) hints.push(...query.later!(row as never));
      results.set(argsKey(args), { rows, complete: rows.length < limit, limit });
    }
    for (const row of rows) {
      this.remember(query.table, row);
      if (query.related) hints.push(...query.related(row as never));
    }
    return hints;
  }
}
