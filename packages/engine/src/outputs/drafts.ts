import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { formatTaskId } from '@claimboard/contract';
import { taskNumber, type DraftFacts } from '@claimboard/core';
import { seeFile } from './inspect-file.ts';

const DRAFT_NAME = /^T-(\d{1,9})\.([\w-]{16})(?:\.\w{1,16})?$/;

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
    return `${this.#folder}${sep}${formatTaskId(taskNumber(taskId))}.${tokenHash.slice(0, 16)}${extension}`;
  }

  /** Leaves out whatever else agents have put in the folder. */
  *list(): Generator<DraftFacts & { path: string }> {
    for (const name of readdirSync(this.#folder)) {
      const [, task, tokenHashStart] = DRAFT_NAME.exec(name) ?? [];
      const path = join(this.#folder, name);
      const seen = seeFile(path);
      if (tokenHashStart && seen && 'size' in seen)
        yield { path, taskId: Number(task), tokenHashStart, modifiedAt: seen.modifiedAt };
    }
  }

  remove(path: string): void {
    rmSync(path, { force: true });
  }
}
