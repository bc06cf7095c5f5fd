import { byKey, type Need, type Query, type Read } from './query.ts';
import { keyOf, type AnyRow, type Key, type TableName, type Value } from './tables.ts';

/** Runs statements against one unchanging moment of the database, and returns the rows of each. */
export type Source = (reads: Read[]) => Promise<AnyRow[][]>;

export interface Loaded {
  rows: AnyRow[];
  /** False when a limit was used up, so that more rows may follow. */
  complete: boolean;
}

function argsKey(args: readonly Value[]): Value {
  return args.length === 1 ? (args[0] ?? null) : JSON.stringify(args);
}

export function entryOf<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  let entry = map.get(key);
  if (entry === undefined) map.set(key, (entry = create()));
  return entry;
}

/** What has been read from the database during one batch. It knows what it has not read. */
export class Snapshot {
  readonly #source: Source;
  readonly #rows = new Map<TableName, Map<Key, AnyRow>>();
  readonly #results = new Map<Query, Map<Value, Loaded>>();

  constructor(source: Source) {
    this.#source = source;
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
  }

  /** Loads the needs, then what their rows hint at, in as few statements as possible. */
  async load(needs: Need[]): Promise<void> {
    for (let reads = this.#plan(needs); reads.length > 0;) {
      const results = await this.#source(reads);
      const related = reads.flatMap((read, index) => this.#absorb(read, results[index] ?? []));
      reads = this.#plan(related);
    }
  }

  #plan(needs: Need[]): Read[] {
    const lookups = new Map<Query, Set<Value>>();
    const fronts = new Map<Query, Map<Value, Required<Need>>>();
    for (const { query, args, limit = 1 } of needs) {
      if (this.result(query, args)?.complete) continue;
      if (query === byKey[query.table] && this.row(query.table, args[0]!)) continue;
      if (query.order) {
        // Ten claims on one queue need its first ten tasks.
        const byArgs = entryOf(fronts, query, () => new Map<Value, Required<Need>>());
        entryOf(byArgs, argsKey(args), () => ({ query, args, limit: 0 })).limit += limit;
      } else {
        entryOf(lookups, query, () => new Set<Value>()).add(argsKey(args));
      }
    }
    return [
      ...Array.from(lookups, ([query, values]) => ({ query, values: [...values] })),
      ...[...fronts.values()].flatMap((byArgs) => [...byArgs.values()]),
    ];
  }

  #absorb(read: Read, rows: AnyRow[]): Need[] {
    const { query } = read;
    const results = entryOf(this.#results, query, () => new Map<Value, Loaded>());
    if ('values' in read) {
      for (const value of read.values) results.set(value, { rows: [], complete: true });
      for (const row of rows) results.get(row[query.by[0]!] as Value)?.rows.push(row);
    } else {
      results.set(argsKey(read.args), { rows, complete: rows.length < read.limit });
    }
    for (const row of rows) this.remember(query.table, row);
    return query.related ? rows.flatMap((row) => query.related!(row as never)) : [];
  }
}
