import { keyColumns, type AnyRow, type Read, type TableChanges, type TableName } from '@claimboard/core';
import type { Assumed } from './database.ts';
import { frontSql, quoted, selectSql } from './sql.ts';

export interface Statement {
  sql: string;
  parameters?: unknown[];
}

/** Adds a parameter, and returns its placeholder. */
type Bind = (value: unknown) => string;

export const NOW = 'floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint';

export function selectStatement(read: Read): Statement {
  if ('values' in read)
    return { sql: selectSql(read.query, [`"${read.query.by[0]}" = ANY($1)`]), parameters: [read.values] };
  return frontSql(read, (position) => `$${position}`);
}

const columnLists = new Map<TableName, string>();

/** Each patch is laid over its stored row, so one text serves whichever columns changed, and needs no join. */
function updateSql({ table, updates }: TableChanges, bind: Bind): string {
  const key = keyColumns[table];
  if (!columnLists.has(table)) columnLists.set(table, quoted(Object.keys(updates[0]!.row)));
  const all = columnLists.get(table)!;
  const patches = updates.map(({ row, columns }) => {
    const patch: Record<string, unknown> = {};
    for (const column of columns) patch[column] = row[column];
    return `${JSON.stringify(String(row[key]))}:${JSON.stringify(patch)}`;
  });
  const patched = `jsonb_populate_record("old", ${bind(`{${patches.join()}}`)}::jsonb -> "old"."${key}"::text)`;
  return `UPDATE "${table}" AS "old" SET (${all}) = (SELECT ${all} FROM ${patched})
    WHERE "${key}" = ANY(${bind(updates.map(({ row }) => row[key]))}) AND`;
}

function insertSql(table: TableName, rows: AnyRow[], bind: Bind): string {
  if (table !== 'Content')
    return `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", ${bind(JSON.stringify(rows))}) WHERE`;
  // JSON has no bytes.
  const [ids, bytes] = [rows.map((row) => row.id), rows.map((row) => row.bytes)];
  return `INSERT INTO "Content" ("id", "bytes") SELECT * FROM unnest(${bind(ids)}::bigint[], ${bind(bytes)}::bytea[]) WHERE`;
}

/** Each lacks its last condition. */
function writesOf(changes: TableChanges, bind: Bind): string[] {
  const { table, inserts, updates, deletes } = changes;
  const writes: string[] = [];
  if (deletes.length > 0)
    writes.push(`DELETE FROM "${table}" WHERE "${keyColumns[table]}" = ANY(${bind(deletes)}) AND`);
  if (updates.length > 0) writes.push(updateSql(changes, bind));
  if (inserts.length > 0) writes.push(insertSql(table, inserts, bind));
  return writes;
}

/** Locks the channel and gives a row, unless somebody else holds it or it is not as assumed. */
function checkSql({ channel, earliest, latest }: Assumed, bind: Bind): string {
  return `SELECT FROM "Channel" WHERE "Channel" = json_populate_record(NULL::"Channel", ${bind(JSON.stringify(channel))})
    AND ${NOW} BETWEEN ${bind(earliest)} AND ${bind(latest)} FOR UPDATE SKIP LOCKED`;
}

/** All the changes in one statement. It returns the time, or writes and returns nothing if the assumption is wrong. */
export function writeStatement(changes: TableChanges[], assumed?: Assumed): Statement {
  const parameters: unknown[] = [];
  const bind: Bind = (value) => `$${parameters.push(value)}`;
  const steps = [`"checked" AS MATERIALIZED (${assumed ? checkSql(assumed, bind) : 'SELECT'})`];
  for (const table of changes) {
    for (const [index, write] of writesOf(table, bind).entries()) {
      // A unique value must be given up before it is taken again, and PostgreSQL orders steps only by what they read.
      const after = index === 0 ? '' : ` AND (SELECT count(*) FROM "${steps.length - 1}") >= 0`;
      steps.push(`"${steps.length}" AS (${write} EXISTS (SELECT FROM "checked")${after} RETURNING 1)`);
    }
  }
  return { sql: `WITH ${steps.join(', ')} SELECT ${NOW} AS "now" FROM "checked"`, parameters };
}
