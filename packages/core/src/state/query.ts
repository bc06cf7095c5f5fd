import type { Rows } from './rows.ts';
import { keyColumns, tableNames, type AnyRow, type Column, type TableName, type Value } from './tables.ts';

/** A fixed condition. The same text in a partial index lets the database use that index. */
export type Condition = readonly [column: string, test: '=' | '<>', value: string | null];

/**
 * A named read, declared as data so that its SQL and its test of a row in memory cannot disagree.
 * Without an order it is loaded whole; with one it is loaded from the front, as far as needed.
 */
export interface Query<Table extends TableName = TableName> {
  table: Table;
  /** Columns that must equal the arguments. */
  by: readonly string[];
  where?: readonly Condition[];
  /** Numeric columns that hold no null. */
  order?: readonly string[];
  descending?: true;
  /** What a rule is likely to read next, given one of these rows. Only a hint for speed. */
  related?(row: Rows[Table]): Need[];
  /** Given for a front that batches use up, which is then loaded ahead: what later batches will read about a row. */
  later?(row: Rows[Table]): Need[];
  /** An index allows only one row for each value, so a new row is the whole answer. */
  isUnique?: true;
}

/** Something to load: the rows of `query` for `args`, or the first `limit` of them. */
export interface Need {
  query: Query;
  args: readonly Value[];
  limit?: number;
}

/** One statement: all rows whose one `by` column is among `values`, or the front of an ordered query. */
export type Read =
  | { query: Query; values: Value[] }
  | { query: Query; args: readonly Value[]; limit: number };

export function defineQuery<Table extends TableName>(
  table: Table,
  shape: Omit<Query<Table>, 'table'> & {
    by: Column<Table>[];
    where?: [Column<Table>, ...unknown[]][];
    order?: Column<Table>[];
  },
): Query<Table> {
  return { table, ...shape };
}

export const byKey = Object.fromEntries(
  tableNames.map((table) => [table, { table, by: [keyColumns[table]] } satisfies Query]),
) as unknown as { [Table in TableName]: Query<Table> };

export function need(query: Query, ...args: Value[]): Need {
  return { query, args };
}

/** One value that stands for a query's arguments. */
export function argsKey(args: readonly Value[]): Value {
  return args.length === 1 ? (args[0] ?? null) : JSON.stringify(args);
}

/** The `argsKey` under which the query lists a row, or undefined if it never does. */
export function listingOf(query: Query, row: AnyRow): Value | undefined {
  for (const [column, test, value] of query.where ?? [])
    if ((row[column] === value) !== (test === '=')) return undefined;
  return argsKey(query.by.map((column) => row[column] as Value));
}

export function compareRows(query: Query, left: object, right: object): number {
  for (const column of query.order ?? []) {
    const difference = ((left as AnyRow)[column] as number) - ((right as AnyRow)[column] as number);
    if (difference !== 0) return query.descending ? -difference : difference;
  }
  return 0;
}
