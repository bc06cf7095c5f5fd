import QuickLRU from 'quick-lru';
import { taskNumber, unknownTask } from '@claimboard/core';
import type { Prisma } from '../database/database.ts';

/** A task's output path is fixed when it is issued, so remembering it from the claim saves a read at completion. */
export class TaskPaths {
  readonly #prisma: Prisma;
  readonly #paths = new QuickLRU<number, string>({ maxSize: 10_000 });

  constructor(prisma: Prisma) {
    this.#prisma = prisma;
  }

  remember({ id, outputPath }: { id: string; outputPath: string }): void {
    this.#paths.set(taskNumber(id), outputPath);
  }

  async of(taskId: string): Promise<string> {
    const id = taskNumber(taskId);
    const path =
      this.#paths.get(id) ??
      (await this.#prisma.task.findUnique({ where: { id }, select: { outputPath: true } }))?.outputPath;
    if (path === undefined) throw unknownTask(taskId);
    return path;
  }
}
