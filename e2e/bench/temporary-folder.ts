import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Defer } from './cleanup.ts';

export function temporaryFolder(purpose: string, defer: Defer): string {
  const folder = mkdtempSync(join(tmpdir(), `claimboard-${purpose}-`));
  defer(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
