import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { asSetupError, type Settings } from '../settings.ts';
import type { Database } from './database.ts';

// Prisma compiles its queries in WebAssembly and keeps the plans. Optimising that code would double a start's CPU time and memory.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');
// On a machine with much memory, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=50');

export function sqlitePath(home: string): string {
  return join(home, 'claimboard.db');
}

/** Never the URL, which may hold a password. */
export function describeDatabase({ home, databaseUrl }: Settings): string {
  return `the database ${databaseUrl ? 'named by CLAIMBOARD_DATABASE_URL' : sqlitePath(home)}`;
}

/** Opens the database and brings it up to date. Only the driver in use is loaded. */
export async function openDatabase(settings: Settings): Promise<Database> {
  const { home, databaseUrl } = settings;
  try {
    if (databaseUrl) return await (await import('./postgres.ts')).openPostgres(databaseUrl);
    return await (await import('./sqlite.ts')).openSqlite(sqlitePath(home));
  } catch (error) {
    throw asSetupError(`Cannot open ${describeDatabase(settings)}`, error);
  }
}
