import { mkdirSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sha256 } from '@claimboard/core';
import { codeOf, messageOf } from './errors.ts';
import { SetupError, type Settings } from './settings.ts';

/** Node has no file locks, but SQLite takes one from the system, which frees it even after kill -9. */
function lock(folder: string, lockFile: () => string, mode?: number): Sqlite.Database {
  let file: Sqlite.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode });
    file = new Sqlite(lockFile(), { timeout: 0 });
    file.pragma('journal_mode = MEMORY');
    return file.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    file?.close();
    if (codeOf(error) !== 'SQLITE_BUSY')
      throw new SetupError(`Cannot use the folder ${folder}: ${messageOf(error)}`);
    throw new SetupError(
      `Another Claimboard server is using ${folder}. Stop it, or give this one its own CLAIMBOARD_HOME and CLAIMBOARD_OUTPUT_DIR.`,
    );
  }
}

/** Creates the data and outputs folders, and keeps other servers out of them until the result is called. */
export function ownFolders({ home, outputDir }: Settings): () => void {
  const homeLock = lock(home, () => join(home, 'server.lock'), 0o700);
  try {
    // Kept elsewhere, so that the outputs folder holds nothing but outputs.
    const name = (): string =>
      `claimboard-${sha256(`${process.getuid?.()}:${realpathSync(outputDir)}`).slice(0, 24)}.lock`;
    const outputsLock = lock(outputDir, () => join(tmpdir(), name()));
    return () => {
      outputsLock.close();
      homeLock.close();
    };
  } catch (error) {
    homeLock.close();
    throw error;
  }
}
