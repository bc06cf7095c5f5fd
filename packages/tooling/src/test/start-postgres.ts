import type { TestProject } from 'vitest/node';
import { findPostgres, startPostgres } from '../postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string | null;
  }
}

/** One throw-away server for the whole run. In CI a missing PostgreSQL fails the run. */
export default async function setUp(project: TestProject) {
  if (!findPostgres() && !process.env.CI) {
    console.warn('PostgreSQL is not installed, so the PostgreSQL half of the tests is skipped.');
    project.provide('postgresUrl', null);
    return undefined;
  }
  const postgres = await startPostgres();
  project.provide('postgresUrl', postgres.url);
  return postgres.stop;
}
