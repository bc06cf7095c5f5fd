import type { Rows, TableChanges, TableName } from '@claimboard/core';

/** The channel has reached revision `to`. All up to `from` was written elsewhere or announced before. */
export interface Progress {
  from: number;
  to: number;
  changes: TableChanges[];
}

/** The rows of a table that a commit inserted. */
export function inserted<Table extends TableName>({ changes }: Progress, table: Table): Rows[Table][] {
  return (changes.find((change) => change.table === table)?.inserts ?? []) as unknown as Rows[Table][];
}
