import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { beforeAll, onTestFinished, test } from 'vitest';
import type { NewDatabase } from '@claimboard/tooling/test/databases';
import { startServer, type Server, type ServerOptions } from './server.ts';
import { addTeam } from './team.ts';

/** An `it` whose tests share one server, each with a team of its own. */
export function sharingServer(newDatabase?: NewDatabase, options?: ServerOptions) {
  let shared: Server;
  beforeAll(async () => {
    shared = await startServer({ databaseUrl: await newDatabase?.(), ...options });
    return shared.stop;
  });
  return test.extend('server', () => shared).extend('team', ({ server }) => addTeam(server));
}

// Each of these lasts until the end of the test that asks for it.

export async function ownServer(options?: ServerOptions): Promise<Server> {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

export function ownFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'claimboard-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function ownConnection(databaseUrl: string): Promise<pg.Client> {
  const connection = new pg.Client(databaseUrl);
  await connection.connect();
  onTestFinished(() => connection.end());
  return connection;
}
