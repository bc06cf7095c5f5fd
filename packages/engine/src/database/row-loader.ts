import DataLoader from 'dataloader';
import { byKey, keyOf, type Rows, type TableName } from '@claimboard/core';
import type { Database } from './database.ts';

export type RowLoader<Table extends TableName> = DataLoader<string, Rows[Table] | null>;

const KEYS_A_STATEMENT = 100;

/** Reads rows by key, in one statement for all requests that have arrived together. Nothing is cached. */
export function rowLoader<Table extends TableName>(
  read: Database['readApart'],
  table: Table,
): RowLoader<Table> {
  const load = async (keys: readonly string[]): Promise<(Rows[Table] | null)[]> => {
    const rows = (await read({ query: byKey[table], values: [...keys] })) as unknown as Rows[Table][];
    const found = new Map(rows.map((row) => [keyOf(table, row), row]));
    return keys.map((key) => found.get(key) ?? null);
  };
  return new DataLoader(load, {
    cache: false,
    maxBatchSize: KEYS_A_STATEMENT,
    batchScheduleFn: setImmediate,
  });
}
