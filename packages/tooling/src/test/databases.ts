import { describe, inject } from 'vitest';
import { createDatabase } from '../postgres.ts';

/** Resolves with the URL of a new, empty database: undefined for SQLite, which lives in the data folder. */
export type NewDatabase = () => Promise<string | undefined>;

export function describeOnPostgres(name: string, suite: (newDatabase: () => Promise<string>) => void) {
  const serverUrl = inject('postgresUrl');
  describe.skipIf(!serverUrl)(`${name}, on PostgreSQL`, () => suite(() => createDatabase(serverUrl!)));
}

export function describeOnBothDatabases(name: string, suite: (newDatabase: NewDatabase) => void) {
  describe(`${name}, on SQLite`, () => suite(async () => undefined));
  describeOnPostgres(name, suite);
}
