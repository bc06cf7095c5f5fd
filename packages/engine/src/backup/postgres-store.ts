import type Sqlite from 'better-sqlite3';
import pg from 'pg';
import { tableNames, type AnyRow, type TableName } from '@claimboard/core';
import { appliedMigrations, migrate } from '../database/migrate.ts';
import { beginAndMigrate, connectForMaintenance, IN_USE, postgresMigrator } from '../database/postgres.ts';
import { writeStatement } from '../database/postgres-sql.ts';
import { quoted } from '../database/sql.ts';
import { sqliteMigrator } from '../database/sqlite.ts';
import { SetupError } from '../settings.ts';
import { withSqlite } from './snapshot.ts';
import type { Store } from './store.ts';

const BATCH_SIZE = 1024 * 1024;
/** What a number or a null, with its column's name, adds to a batch. */
const VALUE_SIZE = 24;

/** The driver keeps no row that it hands to a listener, and reads no more while the listener works. */
function copyTableOut(client: pg.Client, table: string, snapshot: Sqlite.Database): Promise<void> {
  const columns = snapshot
    .prepare(`SELECT * FROM "${table}"`)
    .columns()
    .map(({ name }) => name);
  const insert = snapshot.prepare(`INSERT INTO "${table}" VALUES (${columns.map(() => '?').join()})`);
  const select: pg.QueryArrayConfig = { text: `SELECT ${quoted(columns)} FROM "${table}"`, rowMode: 'array' };
  return new Promise((resolve, reject) => {
    client
      .query(new pg.Query(select))
      .on('row', (values) => {
        try {
          insert.run(values);
        } catch (error) {
          reject(error);
        }
      })
      .on('error', reject)
      .on('end', () => resolve());
  });
}

/** The snapshot gets the tables of the database's own release, which may be older than this one. */
async function copyOut(client: pg.Client, snapshot: Sqlite.Database): Promise<void> {
  await client.query(`SELECT pg_advisory_lock_shared(${IN_USE})`);
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  const applied = await appliedMigrations(postgresMigrator(client), 'The database');
  const migrator = sqliteMigrator(snapshot);
  snapshot.exec('BEGIN');
  await migrate({
    ...migrator,
    migrations: migrator.migrations.filter(({ name }) => applied.includes(name)),
  });
  // Tables come in any order, and the channel's row is the database's own.
  snapshot.exec('DELETE FROM "Channel"; COMMIT; PRAGMA foreign_keys = OFF; BEGIN');
  const tables = snapshot.prepare<[], string>(
    `SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> '_prisma_migrations'`,
  );
  for (const table of tables.pluck().all()) await copyTableOut(client, table, snapshot);
  snapshot.exec('COMMIT');
  await client.query('COMMIT');
}

function* batchesOf(snapshot: Sqlite.Database, table: TableName): Generator<AnyRow[]> {
  let batch: AnyRow[] = [];
  let size = 0;
  for (const row of snapshot.prepare<[], AnyRow>(`SELECT * FROM "${table}"`).iterate()) {
    batch.push(row);
    for (const value of Object.values(row))
      size += VALUE_SIZE + ((value as { length?: number } | null)?.length ?? 0);
    if (size < BATCH_SIZE) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  yield batch;
}

async function copyIn(client: pg.Client, snapshot: Sqlite.Database): Promise<void> {
  await beginAndMigrate(client);
  await client.query(`TRUNCATE ${quoted(tableNames)}`);
  for (const table of tableNames) {
    for (const inserts of batchesOf(snapshot, table)) {
      const { sql, parameters } = writeStatement([{ table, inserts, updates: [], deletes: [] }]);
      await client.query(sql, parameters);
    }
  }
  await client.query(`ANALYZE ${quoted(tableNames)}`);
}

export async function openPostgresStore(url: string, signal: AbortSignal | undefined): Promise<Store> {
  const client = await connectForMaintenance(url);
  const cutOff = (): void => void client.end();
  signal?.addEventListener('abort', cutOff);
  const isTrue = async (test: string): Promise<boolean> =>
    (await client.query<{ answer: boolean }>(`SELECT ${test} AS "answer"`)).rows[0]!.answer;

  return {
    async takeAlone() {
      if (await isTrue(`pg_try_advisory_lock(${IN_USE})`)) return;
      throw new SetupError(
        'A Claimboard server, backup or restore is using the database. Stop every server first.',
      );
    },
    holdsData: () => isTrue(`to_regclass('"_prisma_migrations"') IS NOT NULL`),
    copyTo: (snapshot) => withSqlite(snapshot, (connection) => copyOut(client, connection)),
    async replaceWith(snapshot) {
      await withSqlite(snapshot, (connection) => copyIn(client, connection));
      // A commit that was cut off might still have happened.
      signal?.removeEventListener('abort', cutOff);
      await client.query('COMMIT');
    },
    close: () => client.end(),
  };
}
