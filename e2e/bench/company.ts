import { startServer, type Server } from '../support/server.ts';
import type { Options } from './options.ts';
import type { Stage } from './workload.ts';

export const DATABASES = ['SQLite', 'PostgreSQL'] as const;
export type Database = (typeof DATABASES)[number];

export interface Company extends Server {
  databaseUrl: string | undefined;
  /** One for each agent. */
  tokens: string[];
}

export const UNIT = 'operations';

/** The built product with its default settings, and one unit with a member for each agent. */
export async function startCompany(
  database: Database,
  { options, postgres, homes, defer, signal }: Stage,
  env?: Record<string, string>,
): Promise<Company> {
  const databaseUrl = database === 'PostgreSQL' ? await postgres.createDatabase(defer) : undefined;
  const server = await startServer({ home: homes.create(defer), databaseUrl, env });
  defer(server.stop);

  await server.admin.createUnit({ name: UNIT }, { signal });
  const tokens: string[] = [];
  while (tokens.length < options.agents) {
    const name = `${UNIT}-${tokens.length + 1}`;
    tokens.push((await server.admin.createMember({ name, unit: UNIT }, { signal })).token);
  }
  return Object.assign(server, { databaseUrl, tokens });
}

/** Both, unless --only names just one. */
export function chosenDatabases({ only }: Options): Database[] {
  const named = DATABASES.filter((database) => only.contenders.includes(database.toLowerCase()));
  return named.length > 0 ? named : [...DATABASES];
}
