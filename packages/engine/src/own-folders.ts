import { accessSync, constants, mkdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import Sqlite from 'better-sqlite3';
import { OWN_FILE_PREFIX } from '@claimboard/core';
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

/** Beside the outputs folder, so that it holds nothing but outputs. A mounted volume has no beside. */
function outputsLockFile(outputDir: string): string {
  const folder = realpathSync(outputDir);
  const parent = dirname(folder);
  const isVolume = statSync(folder).dev !== statSync(parent).dev;
  return isVolume || !isWritable(parent)
    ? join(folder, `${OWN_FILE_PREFIX}lock`)
    : join(parent, `${OWN_FILE_PREFIX}${basename(folder)}.lock`);
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Creates the data and outputs folders, and keeps other servers out of them until the result is called. */
export function ownFolders({ home, outputDir }: Settings): () => void {
  const locks: Sqlite.Database[] = [];
  const release = (): void => locks.forEach((held) => held.close());
  try {
    locks.push(lock(home, () => join(home, 'server.lock'), 0o700));
    locks.push(lock(outputDir, () => outputsLockFile(outputDir)));
    // Any member could then issue a task whose output path is the database or the admin's token.
    if (join(realpathSync(home), sep).startsWith(join(realpathSync(outputDir), sep))) {
      throw new SetupError(`The outputs folder ${outputDir} must not contain the data folder ${home}.`);
    }
    return release;
  } catch (error) {
    release();
    throw error;
  }
}
