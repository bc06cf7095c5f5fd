import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Defer } from './cleanup.ts';
import { temporaryFolder } from './temporary-folder.ts';

/**
 * The servers' data folders. Their output files stay until the benchmark ends: for minutes after a mass
 * deletion, ext4 without a journal walks past every freed inode to make a file, and the next run would pay.
 */
export class Homes {
  readonly #root: string;

  constructor(deferToEnd: Defer) {
    this.#root = temporaryFolder('bench', deferToEnd);
  }

  create(defer: Defer): string {
    const home = mkdtempSync(join(this.#root, 'home-'));
    defer(() => {
      for (const name of readdirSync(home))
        if (name !== 'outputs') rmSync(join(home, name), { recursive: true, force: true });
    });
    return home;
  }
}
