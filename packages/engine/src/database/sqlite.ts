import { setImmediate as nextTurn } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Sqlite from 'better-sqlite3';
import type { ChannelRow } from '@claimboard/core';
import { codeOf } from '../errors.ts';
import { PrismaClient } from '../generated/sqlite/client/client.ts';
import { migrations } from '../generated/sqlite/migrations.ts';
import type { ChannelNow, Database } from './database.ts';
import { migrate, type Migrator } from './migrate.ts';
import { partsOf } from './parts.ts';
import { Statements } from './sqlite-statements.ts';

export function sqliteMigrator(connection: Sqlite.Database): Migrator {
  return {
    migrations,
    execute: (sql) => connection.exec(sql),
    select: (sql) => connection.prepare(sql).all(),
  };
}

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
    await migrate(sqliteMigrator(connection));
    connection.exec('COMMIT');
  } catch (error) {
    connection.close();
    throw error;
  }

  const statements = new Statements(connection);
  // A long transaction lets requests in, which must not see its rows.
  const reader = new Statements(new Sqlite(path, { readonly: true }));

  // The database is this process, so its clock is ours.
  const peek = async (): Promise<ChannelNow> => ({
    channel: statements.rows('SELECT * FROM "Channel"', [])[0] as unknown as ChannelRow,
    now: Date.now(),
  });

  const prisma = new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: path }) });
  // Each commit of the lane empties this connection's cache, whose room would stay with the process for good.
  await prisma.$executeRaw`PRAGMA cache_size = -2000`;
  return {
    prisma,
    readApart: async (read) => (connection.inTransaction ? reader : statements).select(read),
    peek,
    async begin() {
      statements.run('BEGIN IMMEDIATE');
      return peek();
    },
    read: async (reads) => reads.map((read) => statements.select(read)),
    async commit(changes) {
      for (const [index, part] of partsOf(changes).entries()) {
        if (index > 0) await nextTurn();
        for (const table of part) statements.write(table);
      }
      statements.run('COMMIT');
    },
    async rollback() {
      if (connection.inTransaction) connection.exec('ROLLBACK');
    },
    isRejection: (error) => /^SQLITE_(?:CONSTRAINT|TOOBIG)/.test(codeOf(error)),
    async close() {
      await prisma.$disconnect();
      reader.close();
      statements.close();
    },
  };
}
