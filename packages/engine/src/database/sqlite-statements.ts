import type Sqlite from 'better-sqlite3';
import QuickLRU from 'quick-lru';
import { keyColumns, type AnyRow, type Read, type TableChanges, type TableName } from '@claimboard/core';
import { frontSql, quoted, selectSql } from './sql.ts';

type Statement = Sqlite.Statement<unknown[], unknown>;

interface Prepared {
  statement: Statement;
  blank?: Record<string, unknown>;
}

interface Insert {
  columns: string[];
  one: Statement;
  several: Statement;
}

const ROWS_AN_INSERT = 8;

/** Runs the lane's reads and writes on one SQLite connection, and keeps their statements prepared. */
export class Statements {
  readonly #connection: Sqlite.Database;
  readonly #prepared = new QuickLRU<string, Prepared>({ maxSize: 200 });
  readonly #inserts = new Map<TableName, Insert>();

  constructor(connection: Sqlite.Database) {
    this.#connection = connection;
  }

  run(sql: string): void {
    this.#prepare(sql).statement.run();
  }

  /** The driver's own row objects are slow to make and to copy. These all share one shape. */
  rows(sql: string, parameters: unknown[]): AnyRow[] {
    const prepared = this.#prepare(sql);
    const { statement } = prepared;
    const blank = (prepared.blank ??= Object.fromEntries(
      statement
        .raw()
        .columns()
        .map(({ name }) => [name, null]),
    ));
    return (statement.all(parameters) as unknown[][]).map((values) => {
      const row = { ...blank };
      let index = 0;
      for (const column in blank) {
        const value = values[index++];
        if (value !== null) row[column] = value;
      }
      return row;
    });
  }

  select(read: Read): AnyRow[] {
    if ('values' in read) {
      const sql = selectSql(read.query, [`"${read.query.by[0]}" IN (SELECT value FROM json_each(?))`]);
      return this.rows(sql, [JSON.stringify(read.values)]);
    }
    // A bare parameter as the limit makes SQLite compile the statement again on every run.
    const { sql, parameters } = frontSql(read, () => '+?');
    return this.rows(sql, parameters);
  }

  write({ table, inserts, updates, deletes }: TableChanges): void {
    const key = keyColumns[table];
    for (const value of deletes)
      this.#prepare(`DELETE FROM "${table}" WHERE "${key}" = ?`).statement.run(value);
    // Rows that changed in the same way tend to follow each other.
    let last: { columns: string[]; statement: Statement } | undefined;
    for (const { row, columns } of updates) {
      if (
        last?.columns.length !== columns.length ||
        last.columns.some((name, index) => name !== columns[index])
      ) {
        const sql = `UPDATE "${table}" SET "${columns.join('" = ?, "')}" = ? WHERE "${key}" = ?`;
        last = { columns, statement: this.#prepare(sql).statement };
      }
      last.statement.run(...columns.map((column) => row[column]), row[key]);
    }
    if (inserts.length > 0) this.#insert(table, inserts);
  }

  close(): void {
    this.#connection.close();
  }

  #insert(table: TableName, rows: AnyRow[]): void {
    const { columns, one, several } = this.#inserts.get(table) ?? this.#prepareInsert(table, rows[0]!);
    for (let next = 0; next < rows.length;) {
      const count = rows.length - next >= ROWS_AN_INSERT ? ROWS_AN_INSERT : 1;
      const values: unknown[] = [];
      for (const end = next + count; next < end; next++)
        for (const column of columns) values.push(rows[next]![column]);
      (count === 1 ? one : several).run(...values);
    }
  }

  #prepareInsert(table: TableName, sample: AnyRow): Insert {
    const columns = Object.keys(sample);
    const forRows = (count: number): Statement =>
      // The lane rolls all back on a failure, and saying so spares SQLite a journal for each statement.
      this.#connection.prepare(
        `INSERT OR ROLLBACK INTO "${table}" (${quoted(columns)}) VALUES ${Array(count)
          .fill(`(${columns.map(() => '?').join()})`)
          .join()}`,
      );
    const insert = { columns, one: forRows(1), several: forRows(ROWS_AN_INSERT) };
    this.#inserts.set(table, insert);
    return insert;
  }

  #prepare(sql: string): Prepared {
    let prepared = this.#prepared.get(sql);
    if (!prepared) this.#prepared.set(sql, (prepared = { statement: this.#connection.prepare(sql) }));
    return prepared;
  }
}
