import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { TaskSummary } from '@claimboard/sdk';
import type { Server } from './server.ts';

export function fileOf(server: Server, task: TaskSummary): string {
  return join(server.outputDir, task.outputPath);
}

/** What the task's file holds, or null if there is none. */
export function textOf(server: Server, task: TaskSummary): string | null {
  const file = fileOf(server, task);
  return existsSync(file) ? readFileSync(file, 'utf8') : null;
}

/** Writes at the task's path behind the server's back, as an agent with its own tools can. */
export function writeStraight(server: Server, task: TaskSummary, text: string): void {
  const file = fileOf(server, task);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** The text of every file under a folder, by its relative path. */
export function filesUnder(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(files.map((file) => [relative(folder, file), readFileSync(file, 'utf8')]));
}

/** The text of each write that was refused and kept aside. */
export async function keptAside({ admin }: Server, taskId: string): Promise<string[]> {
  const { refusedWrites } = await admin.getTask({ taskId });
  const contents = await Promise.all(refusedWrites.map(({ contentId }) => admin.readContent({ contentId })));
  return contents.map((bytes) => Buffer.from(bytes).toString());
}
