import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Sqlite from 'better-sqlite3';
import QuickLRU from 'quick-lru';
import { keyColumns, type AnyRow, type ChannelRow, type Read, type TableChanges } from '@claimboard/core';
import { codeOf } from '../errors.ts';
import { PrismaClient } from '../generated/sqlite/client/client.ts';
import { migrations } from '../generated/sqlite/migrations.ts';
import type { ChannelNow, Database } from './database.ts';
import { migrate } from './migrate.ts';
import { frontSql, quoted, selectSql } from './sql.ts';

export async function openSqlite(path: string): Promise<Database> {
  const connection = new Sqlite(path, { timeout: 5000 });
  try {
    connection.pragma('journal_mode = WAL');
    connection.pragma('synchronous = FULL');
    // Hot pages are then copied to the main file once in many commits, not once in a few.
    connection.pragma('wal_autocheckpoint = 10000');
    // On macOS a plain fsync stops at the drive's cache.
    connection.pragma('fullfsync = ON');
    connection.exec('BEGIN IMMEDIATE');
    await migrate({
      migrations,
      execute: (sql) => connection.exec(sql),
      select: (sql) => connection.prepare(sql).all(),
    });
    connection.exec('COMMIT');
  } catch (error) {
    connection.close();
    throw error;
  }

  const statements = new QuickLRU<string, Sqlite.Statement<unknown[], AnyRow>>({ maxSize: 200 });
  const prepared = (sql: string): Sqlite.Statement<unknown[], AnyRow> => {
    let statement = statements.get(sql);
    if (!statement) statements.set(sql, (statement = connection.prepare(sql)));
    return statement;
  };

  // The database is this process, so its clock is ours.
  const peek = async (): Promise<ChannelNow> => ({
    channel: prepared('SELECT * FROM "Channel"').get() as unknown as ChannelRow,
    now: Date.now(),
  });

  const select = (read: Read): AnyRow[] => {
    if ('values' in read) {
      const statement = prepared(selectSql(read.query, [`"${read.query.by[0]}" = ?`]));
      return read.values.flatMap((value) => statement.all(value));
    }
    // A bare parameter as the limit makes SQLite compile the statement again on every run.
    const { sql, parameters } = frontSql(read, () => '+?');
    return prepared(sql).all(parameters);
  };

  const write = ({ table, inserts, updates, deletes }: TableChanges): void => {
    const key = keyColumns[table];
    for (const value of deletes) prepared(`DELETE FROM "${table}" WHERE "${key}" = ?`).run(value);
    for (const { row, columns } of updates) {
      const sql = `UPDATE "${table}" SET "${columns.join('" = ?, "')}" = ? WHERE "${key}" = ?`;
      prepared(sql).run(
        columns.map((column) => row[column]),
        row[key],
      );
    }
    if (!inserts[0]) return;
    const columns = Object.keys(inserts[0]);
    const insert = prepared(
      `INSERT INTO "${table}" (${quoted(columns)}) VALUES (${columns.map(() => '?').join()})`,
    );
    for (const row of inserts) insert.run(columns.map((column) => row[column]));
  };

  const prisma = new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: path }) });
  return {
    prisma,
    peek,
    async begin() {
      prepared('BEGIN IMMEDIATE').run();
      return peek();
    },
    read: async (reads) => reads.map(select),
    async commit(changes) {
      changes.forEach(write);
      prepared('COMMIT').run();
    },
    async rollback() {
      if (connection.inTransaction) connection.exec('ROLLBACK');
    },
    isRejection: (error) => /^SQLITE_(?:CONSTRAINT|TOOBIG)/.test(codeOf(error)),
    async close() {
      await prisma.$disconnect();
      connection.close();
    },
  };
}
