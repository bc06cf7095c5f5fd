import { createHash } from 'node:crypto';
import { closeSync, constants, lstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describeBytes, limits } from '@claimboard/contract';
import { contentOf, type FoundFile, type SeenFile } from '@claimboard/core';
import { codeOf } from '../errors.ts';

/** Some file systems keep times to the second or two, so a younger file can change again unseen. */
export const FILE_TIME_GRAIN_MS = 2000;

const READ_IN_PLACE = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
/** Shared, since each piece is hashed in the turn in which it is read. */
const piece = Buffer.allocUnsafe(64 * 1024);

function unreadable(error: unknown): { obstacle: string } {
  return { obstacle: `cannot be read (${codeOf(error)})` };
}

export function seeFile(path: string): SeenFile {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return null;
    if (stats.isDirectory()) return { obstacle: 'is a folder' };
    if (stats.isSymbolicLink()) return { obstacle: 'is a symbolic link' };
    if (!stats.isFile()) return { obstacle: 'is not a regular file' };
    if (stats.size > limits.outputBytes) {
      return { obstacle: `is a file larger than the limit of ${describeBytes(limits.outputBytes)}` };
    }
    const { size, ctimeMs: changedAt, mtimeMs: modifiedAt } = stats;
    return { size, ageMs: Date.now() - changedAt, changedAt, modifiedAt };
  } catch (error) {
    return unreadable(error);
  }
}

/** Reads what an agent may have put at a path. It follows no link, so nobody can make the server read another file. */
export function inspectFile(path: string): FoundFile {
  const seen = seeFile(path);
  if (!seen || 'obstacle' in seen) return seen;
  try {
    const file = openSync(path, READ_IN_PLACE);
    try {
      return { ...seen, ...contentOf(readFileSync(file)) };
    } finally {
      closeSync(file);
    }
  } catch (error) {
    return unreadable(error);
  }
}

/** Hashes piece by piece, so that a large file holds nothing else up. Undefined if it cannot be read. */
export async function hashFile(path: string): Promise<string | undefined> {
  try {
    const hash = createHash('sha256');
    // A stream would cost ten times the CPU for a small file, and the sweep reads many.
    const file = openSync(path, READ_IN_PLACE);
    try {
      for (let size; (size = readSync(file, piece)) > 0; await nextTurn())
        hash.update(piece.subarray(0, size));
    } finally {
      closeSync(file);
    }
    return hash.digest('hex');
  } catch {
    return undefined;
  }
}
