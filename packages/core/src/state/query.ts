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

export function matches(query: Query, args: readonly Value[], row: AnyRow): boolean {
  return (
    query.by.every((column, index) => row[column] === args[index]) &&
    (query.where?.every(([column, test, value]) => (row[column] === value) === (test === '=')) ?? true)
  );
}

export function compareRows(query: Query, left: object, right: object): number {
  for (const column of query.order ?? []) {
    const difference = ((left as AnyRow)[column] as number) - ((right as AnyRow)[column] as number);
    if (difference !== 0) return query.descending ? -difference : difference;
  }
  return 0;
}
