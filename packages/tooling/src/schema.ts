import { readdirSync, readFileSync } from 'node:fs';
import { inRepository } from './paths.ts';

export const providers = ['sqlite', 'postgresql'] as const;
export type Provider = (typeof providers)[number];

export const SCHEMA_PATH = inRepository('prisma/schema.prisma');

/** A Prisma client is tied to one provider, so each database's schema is derived from the one that is written. */
export function schemaFor(provider: Provider, path: string = SCHEMA_PATH): string {
  return readFileSync(path, 'utf8').replace('provider = "sqlite"', `provider = "${provider}"`);
}

export function migrationsOf(provider: Provider): { name: string; sql: string }[] {
  const folder = inRepository('prisma/migrations', provider);
  return readdirSync(folder)
    .sort()
    .map((name) => ({ name, sql: readFileSync(`${folder}/${name}/migration.sql`, 'utf8') }));
}
