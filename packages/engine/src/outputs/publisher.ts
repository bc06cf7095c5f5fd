import pLimit from 'p-limit';
import QuickLRU from 'quick-lru';
import {
  foundContent,
  isDrillPath,
  isSameFile,
  keepOutsideFile,
  type FoundFile,
  type OutputPathRow,
} from '@claimboard/core';
import type { Prisma } from '../database/database.ts';
import { messageOf, unavailable } from '../errors.ts';
import { report } from '../log.ts';
import { inserted, type Progress } from '../lane/progress.ts';
import { type Lane } from '../lane/lane.ts';
import type { OutputFolder } from './folder.ts';
import { FILE_TIME_GRAIN_MS } from './inspect-file.ts';
import { pathsWritten, readPaths } from './written-paths.ts';

/** Every file is right up to `revision`, except those of the paths that are owed. */
export interface Published {
  revision: number;
  owed: string[];
}

/** Keeps the outputs folder equal to the database, one step at a time, whichever server wrote a version. */
export class Publisher {
  readonly #prisma: Prisma;
  readonly #lane: Lane;
  readonly #folder: OutputFolder;
  readonly #inOrder = pLimit(1);
  /** Paths whose file is behind the database, because writing it failed. */
  readonly #owed: Set<string>;
  readonly #lastWrites = new QuickLRU<string, number>({ maxSize: 10_000 });
  #writes = 0;
  #revision: number;
  #target: number;

  constructor(prisma: Prisma, lane: Lane, folder: OutputFolder, { revision, owed }: Published) {
    this.#prisma = prisma;
    this.#lane = lane;
    this.#folder = folder;
    this.#revision = this.#target = revision;
    this.#owed = new Set(owed);
  }

  get published(): Published {
    return { revision: this.#revision, owed: [...this.#owed] };
  }

  get owedCount(): number {
    return this.#owed.size;
  }

  /** Take this before a write, and give it to `confirm` afterwards. */
  get mark(): number {
    return this.#writes;
  }

  follow(progress: Progress): void {
    this.#target = Math.max(this.#target, progress.to);
    if (this.#isIdle && this.#revision === progress.from) return this.#publishCommit(progress);
    this.#inOrder(async () => {
      await this.#catchUp(progress.from);
      if (this.#revision === progress.from) this.#publishCommit(progress);
    }).catch(() => {
      // Only the database can have failed. The lane reports that, and the next step catches up.
    });
  }

  /** Resolves once the path's file is right. No write or completion is acknowledged before. */
  async confirm(pathKey: string, mark: number): Promise<void> {
    const target = this.#target;
    const isWritten = (): boolean => !this.#owed.has(pathKey) && (this.#lastWrites.peek(pathKey) ?? 0) > mark;
    if (this.#revision >= target && isWritten()) return;
    await this.#inOrder(async () => {
      await this.#catchUp(target);
      if (isWritten()) return;
      for (const path of await readPaths(this.#prisma, [pathKey])) await this.#repair(path);
    }).catch((error: unknown) => {
      throw unavailable(`The output is stored, but its file could not be written: ${messageOf(error)}`);
    });
  }

  /** For a folder that is new to this server: writes the files that are missing or behind, and leaves edited ones alone. */
  fillIn(revision: number): Promise<void> {
    return this.#inOrder(() => this.#catchUp(revision, false));
  }

  /** Whether this server has yet to write that version's file. */
  isBehind(pathKey: string, contentId: number): boolean {
    return contentId > this.#revision || this.#owed.has(pathKey);
  }

  /** Writes a version over what was found, unless the file or the output has changed since. */
  restore(pathKey: string, contentId: number, over: FoundFile): Promise<void> {
    return this.#inOrder(async () => {
      const [path] = await readPaths(this.#prisma, [pathKey]);
      if (path?.headContentId !== contentId) return;
      const { bytes } = await this.#prisma.content.findUniqueOrThrow({ where: { id: contentId } });
      if (!isSameFile(over, this.#folder.inspect(path.path))) return;
      this.#write(path, bytes);
      // No checkpoint covers a file that is written without a new version.
      await this.#folder.flush([path.path]);
    });
  }

  retryOwed(): Promise<void> {
    return this.#inOrder(async () => {
      if (this.#owed.size === 0) return;
      for (const path of await readPaths(this.#prisma, [...this.#owed])) await this.#repairOrOwe(path);
    });
  }

  /** Removes one of the server's own folders, and forgets what it owed there. */
  withdraw(folder: string): Promise<void> {
    return this.#inOrder(() => {
      for (const key of this.#owed) if (key.startsWith(`${folder}/`)) this.#owed.delete(key);
      this.#folder.remove(folder);
    }).catch((error: unknown) => report(`Cannot remove ${folder} from the outputs folder`, error));
  }

  /** Resolves after all work that has been asked for. */
  idle(): Promise<void> {
    return this.#inOrder(() => undefined);
  }

  get #isIdle(): boolean {
    return this.#inOrder.activeCount + this.#inOrder.pendingCount === 0;
  }

  /** The quick way, for our own commit: the bytes are at hand, and its commands have just looked at the disk. */
  #publishCommit(progress: Progress): void {
    const contents = new Map(inserted(progress, 'Content').map(({ id, bytes }) => [id, bytes]));
    // An imported file is already in its place, and keeps its times.
    for (const { source, contentId } of inserted(progress, 'OutputVersion'))
      if (source === 'imported') contents.delete(contentId);
    const updated =
      progress.changes.find(({ table }) => table === 'OutputPath')?.updates.map(({ row }) => row) ?? [];
    for (const path of [...inserted(progress, 'OutputPath'), ...(updated as unknown as OutputPathRow[])]) {
      const bytes = contents.get(path.headContentId ?? 0);
      try {
        if (bytes) this.#write(path, bytes);
      } catch (error) {
        this.#owe(path, error);
      }
    }
    this.#revision = progress.to;
  }

  async #catchUp(revision: number, isOwed = true): Promise<void> {
    if (this.#revision >= revision) return;
    for await (const { paths, reached } of pathsWritten(this.#prisma, this.#revision, revision)) {
      // A drill's file is written only where and while the drill runs.
      const real = paths.filter(({ key }) => !isDrillPath(key));
      for (const path of isOwed ? real : await this.#withoutNewerFiles(real))
        await this.#repairOrOwe(path, isOwed);
      this.#revision = reached;
    }
  }

  /** A file written after its latest version is not behind, even if it has an earlier version's bytes. */
  async #withoutNewerFiles(paths: OutputPathRow[]): Promise<OutputPathRow[]> {
    const heads = await this.#prisma.outputVersion.findMany({
      where: { contentId: { in: paths.flatMap(({ headContentId }) => headContentId ?? []) } },
      select: { pathKey: true, at: true },
    });
    const writtenAt = new Map(heads.map(({ pathKey, at }) => [pathKey, Number(at)]));
    return paths.filter(({ key, path }) => {
      const seen = this.#folder.see(path);
      return !(seen && 'size' in seen && seen.modifiedAt > writtenAt.get(key)! + FILE_TIME_GRAIN_MS);
    });
  }

  async #repairOrOwe(path: OutputPathRow, isOwed = true): Promise<void> {
    await this.#repair(path, isOwed).catch((error: unknown) => this.#owe(path, error));
  }

  /** An edit made outside is left alone, unless the file may never have been written. Then it is saved first. */
  async #repair(path: OutputPathRow, isOwed: boolean = this.#owed.has(path.key)): Promise<void> {
    if (path.headContentId === null) return;
    const found = this.#folder.inspect(path.path);
    if (found && 'obstacle' in found) throw new Error(`"${path.path}" ${found.obstacle}`);
    const content = foundContent(found);
    if (content?.sha256 === path.headSha256) return void this.#owed.delete(path.key);

    // A flagged change is among the versions, but it waits for a person's decision.
    const flagged = { taskId: path.headTaskId!, sha256: content?.sha256, restoreAskedAt: null };
    if (content && (await this.#prisma.fileFault.findFirst({ where: flagged })))
      return void this.#owed.delete(path.key);

    const where = { pathKey: path.key, sha256: content?.sha256 };
    if (content && !(await this.#prisma.outputVersion.findFirst({ where }))) {
      if (!isOwed) return;
      await this.#lane.submit(keepOutsideFile(path.key, found));
    }
    const { bytes } = await this.#prisma.content.findUniqueOrThrow({ where: { id: path.headContentId } });
    this.#write(path, bytes);
  }

  #write({ key, path }: OutputPathRow, bytes: Uint8Array): void {
    this.#folder.replace(path, bytes);
    this.#owed.delete(key);
    this.#lastWrites.set(key, ++this.#writes);
  }

  #owe({ key, path }: OutputPathRow, error: unknown): void {
    if (!this.#owed.has(key)) report(`Cannot write the output file ${JSON.stringify(path)}`, error);
    this.#owed.add(key);
  }
}
