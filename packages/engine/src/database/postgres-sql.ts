import { keyColumns, type Read, type TableChanges, type TableName } from '@claimboard/core';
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

/** One step of the statement. It writes only if the condition holds. */
type Write = (condition: string) => string;

/** By table. Every row of a table has all its columns. */
const columnLists = new Map<TableName, string>();

/** Each patch is laid over its stored row, so one text serves whichever columns changed, and needs no join. */
function update({ table, updates }: TableChanges, bind: Bind): Write {
  const key = keyColumns[table];
  if (!columnLists.has(table)) columnLists.set(table, quoted(Object.keys(updates[0]!.row)));
  const all = columnLists.get(table)!;
  const patches = updates.map(({ row, columns }) => {
    const patch: Record<string, unknown> = {};
    for (const column of columns) patch[column] = row[column];
    return `${JSON.stringify(String(row[key]))}:${JSON.stringify(patch)}`;
  });
  const patched = `jsonb_populate_record("old", ${bind(`{${patches.join()}}`)}::jsonb -> "old"."${key}"::text)`;
  const keys = bind(updates.map(({ row }) => row[key]));
  return (condition) => `UPDATE "${table}" AS "old" SET (${all}) = (SELECT ${all} FROM ${patched})
    WHERE "${key}" = ANY(${keys}) AND ${condition}`;
}

function insert({ table, inserts }: TableChanges, bind: Bind): Write {
  const column = (name: string): string => bind(inserts.map((row) => row[name]));
  // JSON has no bytes.
  const rows =
    table === 'Content'
      ? `unnest(${column('id')}::bigint[], ${column('bytes')}::bytea[])`
      : `json_populate_recordset(NULL::"${table}", ${bind(JSON.stringify(inserts))})`;
  return (condition) => `INSERT INTO "${table}" SELECT * FROM ${rows} WHERE ${condition}`;
}

function remove({ table, deletes }: TableChanges, bind: Bind): Write {
  const keys = bind(deletes);
  return (condition) => `DELETE FROM "${table}" WHERE "${keyColumns[table]}" = ANY(${keys}) AND ${condition}`;
}

/**
 * In this order, since a unique value must be given up before it is taken again. Should it pass from
 * one updated row to another, the batch may be rejected, and its commands then run one by one.
 */
function writesOf(changes: TableChanges, bind: Bind): Write[] {
  const writes: Write[] = [];
  if (changes.deletes.length > 0) writes.push(remove(changes, bind));
  if (changes.updates.length > 0) writes.push(update(changes, bind));
  if (changes.inserts.length > 0) writes.push(insert(changes, bind));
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
  for (const ofTable of changes) {
    let condition = 'EXISTS (SELECT FROM "checked")';
    for (const [index, write] of writesOf(ofTable, bind).entries()) {
      const name = `"${ofTable.table} ${index}"`;
      steps.push(`${name} AS (${write(condition)} RETURNING 1)`);
      // PostgreSQL orders the steps only by what they read.
      condition += ` AND (SELECT count(*) FROM ${name}) >= 0`;
    }
  }
  return { sql: `WITH ${steps.join(', ')} SELECT ${NOW} AS "now" FROM "checked"`, parameters };
}
