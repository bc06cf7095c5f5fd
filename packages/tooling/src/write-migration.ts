import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { inRepository } from './paths.ts';
import { StepFailed } from './run.ts';
import { diffSchemas } from './schema-diff.ts';
import { providers, SCHEMA_PATH, schemaFor } from './schema.ts';

const MIGRATED_SCHEMA_PATH = inRepository('prisma/migrations/migrated.prisma');

/** Writes, for both databases, the migration from the schema as it was last migrated to the schema as it is. */
export async function writeMigration(name: string | undefined): Promise<void> {
  if (!name || !/^\w+$/.test(name)) throw new StepFailed('Usage: pnpm migration <name_in_snake_case>');
  const folderName = `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`;
  for (const provider of providers) {
    const before = existsSync(MIGRATED_SCHEMA_PATH) ? schemaFor(provider, MIGRATED_SCHEMA_PATH) : null;
    const folder = inRepository('prisma/migrations', provider, folderName);
    const sql = await diffSchemas(before, schemaFor(provider));
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/migration.sql`, sql);
    console.log(`Wrote ${folder}/migration.sql`);
  }
  copyFileSync(SCHEMA_PATH, MIGRATED_SCHEMA_PATH);
}
