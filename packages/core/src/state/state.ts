import { countThatFills } from './count-that-fills.ts';
import { entryOf } from './entry-of.ts';
import { argsKey, byKey, compareRows, listingOf, need, type Need, type Query } from './query.ts';
import type { ChannelRow } from './channel-rows.ts';
import type { Rows } from './rows.ts';
import type { Snapshot } from './snapshot.ts';
import {
  keyOf,
  tableNames,
  type AnyRow,
  type Key,
  type TableChanges,
  type TableName,
  type Value,
} from './tables.ts';

export const CHANNEL_ID = 1;
export const FIRST_LOOK = 16;

/** A rule read something that is not loaded. Its changes are dropped, and it runs again after the load. */
export class Miss extends Error {
  readonly needs: Need[];

  constructor(needs: Need[]) {
    super('A read is not loaded yet');
    this.needs = needs;
  }
}

/** The keys of rows, by where a query lists them. */
type Index = Map<Value, Set<Key>>;

function addTo(index: Index, query: Query, key: Key, row: AnyRow): void {
  const listing = listingOf(query, row);
  if (listing !== undefined) entryOf(index, listing, () => new Set<Key>()).add(key);
}

function columnsChanged(row: AnyRow, stored: AnyRow): string[] {
  const columns: string[] = [];
  for (const column in row) if (row[column] !== stored[column]) columns.push(column);
  return columns;
}

type Changed = Map<Key, AnyRow | null>;

/** The database as the rules see it: the snapshot, under the changes that this batch has made so far. */
export class State {
  readonly #snapshot: Snapshot;
  readonly #changed = new Map<TableName, Changed>();
  /** Of the changed rows, built on first use. A row that has moved on stays listed, and is filtered out. */
  readonly #indexes = new Map<TableName, Map<Query, Index>>();
  readonly #undo: { changed: Changed; key: Key; previous: AnyRow | null | undefined }[] = [];

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
  }

  get channel(): ChannelRow {
    return this.get('Channel', CHANNEL_ID)!;
  }

  get<Table extends TableName>(table: Table, key: Key): Rows[Table] | null {
    const changed = this.#changed.get(table)?.get(key);
    const row = changed === undefined ? this.#snapshot.row(table, key) : changed;
    if (row === undefined) throw new Miss([need(byKey[table], key)]);
    return row as Rows[Table] | null;
  }

  /** Every row of an unordered query, in key order. */
  all<Table extends TableName>(query: Query<Table>, value: Key): Rows[Table][] {
    const loaded = this.#snapshot.result(query, [value]);
    if (!loaded) throw new Miss([need(query, value)]);
    return [...this.#unchanged(query, loaded.rows), ...this.#changedMatches(query, [value])].sort(
      (left, right) => (keyOf(query.table, left) < keyOf(query.table, right) ? -1 : 1),
    );
  }

  /** The first `count` rows of an ordered query. */
  first<Table extends TableName>(query: Query<Table>, args: Value[], count: number): Rows[Table][] {
    const loaded = this.#snapshot.result(query, args);
    const unchanged = this.#unchanged(query, loaded?.rows ?? [], count);
    // Only rows that are as the database has them prove that no unloaded row comes earlier.
    if (unchanged.length < count && !loaded?.complete) {
      throw new Miss([{ query, args, limit: count + 2 * (loaded?.rows.length ?? 0) }]);
    }
    return [...unchanged, ...this.#changedMatches(query, args)]
      .sort((left, right) => compareRows(query, left, right))
      .slice(0, count);
  }

  /** Like `first`, but stops once the rows' sizes fill a list, and loads few rows beyond that. */
  firstWithin<Table extends TableName>(
    query: Query<Table>,
    args: Value[],
    count: number,
    sizeOf: (row: Rows[Table]) => number,
  ): Rows[Table][] {
    for (let wanted = Math.min(FIRST_LOOK, count); ; wanted = Math.min(wanted * 2, count)) {
      const rows = this.first(query, args, wanted);
      const full = countThatFills(rows.map(sizeOf));
      if (full) return rows.slice(0, full);
      if (rows.length < wanted || wanted === count) return rows;
    }
  }

  /** Inserts a row with a new key, or replaces one that was read. */
  put<Table extends TableName>(table: Table, row: Rows[Table]): Rows[Table] {
    this.#set(table, keyOf(table, row), row as unknown as AnyRow);
    return row;
  }

  delete(table: TableName, key: Key): void {
    this.#set(table, key, null);
  }

  /** Stands for the changes so far. */
  get mark(): number {
    return this.#undo.length;
  }

  takeBackTo(mark: number): void {
    for (const { changed, key, previous } of this.#undo.splice(mark).reverse()) {
      if (previous === undefined) changed.delete(key);
      else changed.set(key, previous);
    }
  }

  /** Runs `change`, and takes back all that it did if it throws. */
  atomically<Result>(change: () => Result): Result {
    const { mark } = this;
    try {
      return change();
    } catch (error) {
      this.takeBackTo(mark);
      throw error;
    }
  }

  /** Like `map`, but gathers the misses of all items, so that a thousand items take a few loads. */
  each<Item, Result>(items: readonly Item[], step: (item: Item) => Result): Result[] {
    const results: Result[] = [];
    const missing: Need[][] = [];
    for (const item of items) {
      try {
        results.push(this.atomically(() => step(item)));
      } catch (error) {
        if (error instanceof Miss) missing.push(error.needs);
        // After a miss the state is not the true one, so nothing thrown on it counts.
        else if (missing.length === 0) throw error;
      }
    }
    if (missing.length > 0) throw new Miss(missing.flat());
    return results;
  }

  changes(): TableChanges[] {
    const tables = tableNames.filter((table) => this.#changed.has(table));
    return tables.flatMap((table) => {
      const changes: TableChanges = { table, inserts: [], updates: [], deletes: [] };
      for (const [key, row] of this.#changed.get(table)!) {
        const stored = this.#snapshot.row(table, key);
        if (!stored) {
          if (row) changes.inserts.push(row);
        } else if (!row) {
          changes.deletes.push(key);
        } else {
          const columns = columnsChanged(row, stored);
          if (columns.length > 0) changes.updates.push({ row, columns });
        }
      }
      return changes.inserts.length + changes.updates.length + changes.deletes.length > 0 ? [changes] : [];
    });
  }

  #set(table: TableName, key: Key, row: AnyRow | null): void {
    const changed = entryOf(this.#changed, table, (): Changed => new Map());
    this.#undo.push({ changed, key, previous: changed.get(key) });
    changed.set(key, row);
    if (row) this.#indexes.get(table)?.forEach((index, query) => addTo(index, query, key, row));
  }

  #unchanged<Table extends TableName>(query: Query<Table>, rows: AnyRow[], most = Infinity): Rows[Table][] {
    const changed = this.#changed.get(query.table);
    const kept: unknown[] = [];
    for (const row of rows) {
      if (kept.length === most) break;
      if (!changed?.has(keyOf(query.table, row))) kept.push(row);
    }
    return kept as Rows[Table][];
  }

  #changedMatches<Table extends TableName>(query: Query<Table>, args: Value[]): Rows[Table][] {
    const changed = this.#changed.get(query.table);
    if (!changed) return [];
    const listing = argsKey(args);
    const found: unknown[] = [];
    for (const key of this.#index(query, changed).get(listing) ?? []) {
      const row = changed.get(key);
      if (row && listingOf(query, row) === listing) found.push(row);
    }
    return found as Rows[Table][];
  }

  #index(query: Query, changed: Changed): Index {
    return entryOf(
      entryOf(this.#indexes, query.table, () => new Map<Query, Index>()),
      query,
      () => {
        const index: Index = new Map();
        for (const [key, row] of changed) if (row) addTo(index, query, key, row);
        // Taking a change back can bring an earlier row to light.
        for (const undo of this.#undo)
          if (undo.changed === changed && undo.previous) addTo(index, query, undo.key, undo.previous);
        return index;
      },
    );
  }
}
