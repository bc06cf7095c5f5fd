import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { AnyRow, ChannelRow } from '@claimboard/core';
import { codeOf } from '../errors.ts';
import { PrismaClient } from '../generated/postgresql/client/client.ts';
import { migrations } from '../generated/postgresql/migrations.ts';
import { SetupError } from '../settings.ts';
import type { ChannelNow, Database, Prisma } from './database.ts';
import { PostgresHints } from './hints.ts';
import { migrate, type Migrator } from './migrate.ts';
import { partsOf } from './parts.ts';
import { NOW, selectStatement, writeStatement, type Statement } from './postgres-sql.ts';
import { StatementNames } from './statement-names.ts';
import { Watchdog } from './watchdog.ts';

const TIMEOUTS = { connectionTimeoutMillis: 5000, query_timeout: 30_000 };
const MIGRATION_LOCK = 4747;
/** The key of an advisory lock that all who use the tables share, and that a restore takes alone. */
export const IN_USE = '4748, hashtext(current_schema())';
/** A subquery, so that the clock is read once the lock is held. */
const LOCKED_CHANNEL = '(SELECT * FROM "Channel" FOR UPDATE OFFSET 0) AS "locked"';

// The first setting cuts off a server that stalls while it holds the channel. Each statement is planned once,
// so the last four keep a plan made while the tables were empty from scanning them once they are full.
const LANE_SESSION = `SET idle_in_transaction_session_timeout = '5s'; SET lock_timeout = '15s';
  SET default_transaction_isolation = 'read committed'; SET synchronous_commit = on; SET jit = off;
  SET plan_cache_mode = force_generic_plan;
  SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off`;

// Stalled servers that stayed in line for the channel would each hold it for 5 s in turn. So a turn in line is short.
const SHORT_TURNS = `SET lock_timeout = '2s'`;
const TURNS_IN_LINE = 8;
const TURN_IS_OVER = '55P03';
// PostgreSQL cuts off a holder that stalls between statements, but not one that stalls in the middle of one.
const END_STALLED_HOLDER = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity, "Channel"
  WHERE backend_xid = "Channel".xmax AND usename = current_user
    AND state = 'active' AND wait_event_type = 'Client' AND query_start < now() - interval '5s'`;

// Revisions and times stay far below 2^53.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

async function connect(config: pg.ClientConfig, onLost: () => void = () => undefined): Promise<pg.Client> {
  const client = new pg.Client({ types, ...config }).on('error', onLost);
  await client.connect();
  return client;
}

/** For work that may take long, so its statements have no time limit. */
export function connectForMaintenance(connectionString: string): Promise<pg.Client> {
  return connect({ connectionString, connectionTimeoutMillis: TIMEOUTS.connectionTimeoutMillis });
}

export function postgresMigrator(client: pg.Client): Migrator {
  return {
    migrations,
    execute: (sql) => client.query(sql),
    select: async (sql) => (await client.query(sql)).rows,
  };
}

/** Leaves the transaction open. Returns the schema that the tables are in. */
export async function beginAndMigrate(client: pg.Client): Promise<string> {
  const { rows } = await client.query<{ schema: string; encoding: string }>(
    `SELECT current_schema() AS "schema", current_setting('server_encoding') AS "encoding"`,
  );
  const { schema, encoding } = rows[0]!;
  if (encoding !== 'UTF8') throw new SetupError(`The database's encoding must be UTF8, not ${encoding}.`);
  await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  await migrate(postgresMigrator(client));
  return schema;
}

async function prepareDatabase(connectionString: string): Promise<string> {
  const client = await connectForMaintenance(connectionString);
  try {
    const schema = await beginAndMigrate(client);
    await client.query('COMMIT');
    return schema;
  } finally {
    await client.end();
  }
}

export async function openPostgres(connectionString: string): Promise<Database> {
  const schema = await prepareDatabase(connectionString);
  const names = new StatementNames();
  let client: pg.Client | undefined;
  let isLost = true;
  let instance: string | undefined;
  const watchdog = new Watchdog(connectionString);

  const watched = async <Result>(reply: Promise<Result>): Promise<Result> => {
    watchdog.expectReply(client!);
    return reply.finally(() => watchdog.gotReply(client!));
  };

  /** Only between transactions: a new connection in the middle of one would write without the lock. */
  const reconnectIfLost = async (): Promise<void> => {
    if (!isLost) return;
    void client?.end().catch(() => undefined);
    const fresh: pg.Client = await connect({ connectionString, pipeline: true, ...TIMEOUTS }, () => {
      if (client === fresh) isLost = true;
    });
    client = fresh;
    await watchdog.adopt(client);
    await watched(client.query(`${LANE_SESSION}; SELECT pg_advisory_lock_shared(${IN_USE}); ${SHORT_TURNS}`));
    isLost = false;
  };

  /** Sends the statements in one round trip. */
  const send = async (statements: Statement[]): Promise<AnyRow[][]> => {
    const { stream } = client!.connection;
    stream.cork();
    const sent = statements.map(({ sql, parameters }) =>
      client!.query<AnyRow>({ name: names.nameOf(sql), text: sql, values: parameters }),
    );
    stream.uncork();
    return (await watched(Promise.all(sent))).map((result) => result.rows);
  };

  const readChannel = async (from: string, ...before: Statement[]): Promise<ChannelNow> => {
    await reconnectIfLost();
    const results = await send([...before, { sql: `SELECT *, ${NOW} AS "now" FROM ${from}` }]);
    const { now, ...channel } = results.at(-1)![0] as unknown as ChannelRow & { now: number };
    // A server that was out of touch during a restore remembers a history that is gone.
    if (channel.instance !== (instance ??= channel.instance))
      throw new Error('it was restored from a backup while this server ran. Restart the server.');
    return { channel, now };
  };

  const rollback = async (): Promise<void> => {
    // A failed statement may leave others of its pipeline unprepared, so the connection is not used again.
    isLost = true;
    if (client) await watched(client.query('ROLLBACK')).catch(() => undefined);
  };

  const begin = async (): Promise<ChannelNow> => {
    for (let turn = 1; ; turn++) {
      const first = turn > 1 ? [{ sql: END_STALLED_HOLDER }] : [];
      try {
        return await readChannel(LOCKED_CHANNEL, ...first, { sql: 'BEGIN' });
      } catch (error) {
        // Without a connection that is set up, the wait was for a restore.
        if (codeOf(error) !== TURN_IS_OVER || isLost || turn === TURNS_IN_LINE) throw error;
        await rollback();
      }
    }
  };

  const onConnect = (reader: pg.ClientBase): Promise<void> => watchdog.adopt(reader as pg.Client);
  // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits onConnect, though its types do not say so
  const readers = new pg.Pool({ connectionString, max: 5, onConnect, ...TIMEOUTS })
    .on('acquire', (reader) => watchdog.expectReply(reader))
    .on('release', (_error, reader) => watchdog.gotReply(reader));
  const adapter = new PrismaPg(readers, { schema, disposeExternalPool: true });
  const prisma = new PrismaClient({ adapter }) as unknown as Prisma;
  return {
    prisma,
    async readApart(read) {
      const { sql, parameters } = selectStatement(read);
      return (await readers.query<AnyRow>({ text: sql, values: parameters, types })).rows;
    },
    peek: () => readChannel('"Channel"'),
    begin,
    read: (reads) => send(reads.map(selectStatement)),
    async commit(changes) {
      const parts = partsOf(changes);
      const last = parts.pop()!;
      for (const part of parts) await send([writeStatement(part)]);
      await send([...(last.length > 0 ? [writeStatement(last)] : []), { sql: 'COMMIT' }]);
    },
    async commitIfAsAssumed(changes, assumed) {
      if (isLost || partsOf(changes).length > 1) return undefined;
      const [rows] = await send([writeStatement(changes, assumed)]);
      return rows![0]?.now as number | undefined;
    },
    rollback,
    // Classes 22, 23 and 54: bad data, a broken constraint, a value past a limit.
    isRejection: (error) => error instanceof pg.DatabaseError && /^(?:22|23|54)/.test(codeOf(error)),
    openHints: (hear) => new PostgresHints(connectionString, hear),
    async close() {
      await Promise.allSettled([prisma.$disconnect(), client?.end()]);
      watchdog.close();
    },
  };
}
