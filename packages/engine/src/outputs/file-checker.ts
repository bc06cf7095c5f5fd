import QuickLRU from 'quick-lru';
import {
  answersForFile,
  faultId,
  foldName,
  foundContent,
  isAsFlagged,
  reportFile,
  type FileFaultRow,
  type FoundFile,
  type Mirror,
  type TaskRow,
} from '@claimboard/core';
import type { Prisma } from '../database/database.ts';
import { toRow } from '../database/rows.ts';
import { messageOf, unavailable } from '../errors.ts';
import type { Lane } from '../lane/lane.ts';
import { weightOf } from '../lane/weight.ts';
import type { OutputFolder } from './folder.ts';
import { FILE_TIME_GRAIN_MS } from './inspect-file.ts';
import type { Publisher } from './publisher.ts';

/** Compares done tasks' files in this server's folder with the database, and carries out restores. */
export class FileChecker {
  readonly mirror: Mirror;
  readonly #prisma: Prisma;
  readonly #lane: Lane;
  readonly #folder: OutputFolder;
  readonly #publisher: Publisher;
  /** By task: its state and its file's size and time when the two were last compared. */
  readonly #compared = new QuickLRU<number, string>({ maxSize: 5000 });

  constructor(prisma: Prisma, lane: Lane, folder: OutputFolder, publisher: Publisher, mirror: Mirror) {
    this.#prisma = prisma;
    this.#lane = lane;
    this.#folder = folder;
    this.#publisher = publisher;
    this.mirror = mirror;
  }

  /**
   * Reads the file only if its size or time gives cause. One that was in place before `trustedBefore` gives
   * none. Resolves to whether the task may have changed.
   */
  async check(task: TaskRow, trustedBefore = 0): Promise<boolean> {
    if (!answersForFile(task) || this.#isLagging(task)) return false;
    const seen = this.#folder.see(task.outputPath);
    const file = seen && 'size' in seen ? seen : undefined;
    const look = file ? [file.size, file.changedAt] : seen;
    const stamp = JSON.stringify([task.version, task.outputContentId, look]);
    if (this.#compared.get(task.id) === stamp) return false;

    const looksRight = task.fileFault === null && file?.size === task.outputSize;
    if (looksRight && Math.max(file.changedAt, task.closedAt ?? Infinity) < trustedBefore) return false;
    const isRight = looksRight && (await this.#folder.hash(task.outputPath)) === task.outputSha256;
    if (!isRight) await this.#report(task);
    if (!file || file.ageMs > FILE_TIME_GRAIN_MS) this.#compared.set(task.id, stamp);
    return !isRight;
  }

  /** Reads the file whatever its size and time say. */
  checkFully(task: TaskRow): Promise<boolean> {
    this.#compared.delete(task.id);
    return this.check(task);
  }

  #isLagging({ outputPath, outputContentId }: TaskRow): boolean {
    return this.#publisher.isBehind(foldName(outputPath), outputContentId!);
  }

  async #report(task: TaskRow): Promise<void> {
    const row = await this.#prisma.fileFault.findUnique({
      where: { id: faultId(this.mirror.mirror, task.id) },
    });
    const fault = row && toRow('FileFault', row);
    let found = this.#folder.inspect(task.outputPath);
    if (await this.#isToRestore(task, fault, found)) await this.#restore(task, found);
    else if (fault ? isAsFlagged(fault, found) : foundContent(found)?.sha256 === task.outputSha256) return;

    // Looked at and queued in one turn, so that reports reach the lane in the order of what they saw.
    found = this.#folder.inspect(task.outputPath);
    await this.#lane.submit(reportFile(this.mirror, task, found), weightOf(found));
  }

  async #isToRestore(task: TaskRow, fault: FileFaultRow | null, found: FoundFile): Promise<boolean> {
    if (fault) return fault.restoreAskedAt !== null && isAsFlagged(fault, found);
    if (!found || 'obstacle' in found || found.sha256 === task.outputSha256) return false;
    // An earlier output, untouched since before the present one was written, only lags: as in a restored backup.
    const { outputVersion } = this.#prisma;
    const [current, earlier] = await Promise.all([
      outputVersion.findUniqueOrThrow({ where: { contentId: task.outputContentId! } }),
      outputVersion.findFirst({
        where: { pathKey: foldName(task.outputPath), sha256: found.sha256, source: { not: 'outside' } },
      }),
    ]);
    return earlier !== null && found.modifiedAt < current.at - BigInt(FILE_TIME_GRAIN_MS);
  }

  #restore(task: TaskRow, over: FoundFile): Promise<void> {
    return this.#publisher
      .restore(foldName(task.outputPath), task.outputContentId!, over)
      .catch((error: unknown) => {
        throw unavailable(`"${task.outputPath}" could not be restored yet: ${messageOf(error)}`);
      });
  }
}
