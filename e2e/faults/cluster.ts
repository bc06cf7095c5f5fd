import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { openDatabaseNetwork, type DatabaseNetwork } from '@claimboard/tooling/database-network';
import { startPostgres, type Postgres } from '@claimboard/tooling/postgres';
import type { Defer } from '../bench/cleanup.ts';
import { query } from '../bench/postgres.ts';
import { startServer, type Server } from '../support/server.ts';
import { times, unique } from '../support/team.ts';

export const LAYOUTS = {
  sqlite: 'One server on SQLite',
  alone: 'One server on PostgreSQL',
  postgres: 'Three servers on PostgreSQL',
};
export type Layout = keyof typeof LAYOUTS;

export interface Cluster {
  servers: Server[];
  postgres?: Postgres;
  /** Between the servers and PostgreSQL. */
  databaseNetwork?: DatabaseNetwork;
  /** Whether the server has a write transaction open, as the database sees it. */
  isWriting: (server: Server) => boolean | Promise<boolean>;
}

function holdsSqliteLock({ home }: Server): boolean {
  const database = new Sqlite(join(home, 'claimboard.db'), { timeout: 0, fileMustExist: true });
  try {
    database.exec('BEGIN IMMEDIATE; ROLLBACK');
    return false;
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return true;
    throw error;
  } finally {
    database.close();
  }
}

export async function startCluster(
  layout: Layout,
  program: string | undefined,
  defer: Defer,
): Promise<Cluster> {
  const adminToken = unique('admin-token-of-the-fault-run');
  const start = async (databaseUrl?: string): Promise<Server> => {
    const server = await startServer({ program, adminToken, databaseUrl });
    defer(server.stop);
    return server;
  };
  if (layout === 'sqlite') return { servers: [await start()], isWriting: holdsSqliteLock };

  const postgres = await startPostgres();
  defer(postgres.stop);
  const databaseNetwork = await openDatabaseNetwork(postgres.url);
  defer(databaseNetwork.close);
  const servers = await times(layout === 'alone' ? 1 : 3, (index) =>
    start(`${databaseNetwork.url}?application_name=server-${index}`),
  );
  return {
    servers,
    postgres,
    databaseNetwork,
    async isWriting(server) {
      // A transaction gets an id when it locks the channel's row.
      const writers = await query(
        postgres.url,
        `SELECT 1 FROM pg_stat_activity WHERE application_name = 'server-${servers.indexOf(server)}'
          AND state = 'idle in transaction' AND backend_xid IS NOT NULL`,
      );
      return writers.length > 0;
    },
  };
}
