import { join } from 'node:path';
import { messageOf } from '../errors.ts';
import { SetupError, type Settings } from '../settings.ts';
import type { Database } from './database.ts';

export function sqlitePath(home: string): string {
  return join(home, 'claimboard.db');
}

/** Opens the database and brings it up to date. Only the driver in use is loaded. */
export async function openDatabase({ home, databaseUrl }: Settings): Promise<Database> {
  try {
    if (databaseUrl) return await (await import('./postgres.ts')).openPostgres(databaseUrl);
    return await (await import('./sqlite.ts')).openSqlite(sqlitePath(home));
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const which = databaseUrl ? 'named by CLAIMBOARD_DATABASE_URL' : sqlitePath(home);
    throw new SetupError(`Cannot open the database ${which}: ${messageOf(error)}`, { cause: error });
  }
}
