import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { formatTaskId } from '@claimboard/contract';
import { taskNumber } from '@claimboard/core';

/** Where agents on this machine write with their own tools, each attempt to its own file. */
export class Drafts {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, 'drafts');
    mkdirSync(this.#folder, { recursive: true });
  }

  /** It has the output's extension, since many tools choose their format by that. */
  pathFor(taskId: string, tokenHash: string, outputPath: string): string {
    const extension = /\.\w{1,16}$/.exec(outputPath)?.[0] ?? '';
    return join(this.#folder, `${formatTaskId(taskNumber(taskId))}.${tokenHash.slice(0, 16)}${extension}`);
  }

  remove(path: string): void {
    rmSync(path, { force: true });
  }
}
