import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { inRepository, root } from './paths.ts';

interface RunOptions {
  /** The workspace folder to run in, whose own programs are found first. */
  in?: string;
  env?: Record<string, string>;
}

export class StepFailed extends Error {}

/** Runs a program with its output shown, and throws if it fails. */
export function run(command: string, args: string[], options: RunOptions = {}): void {
  const cwd = options.in ? inRepository(options.in) : root;
  const path = [cwd, root].map((folder) => `${folder}/node_modules/.bin`).join(delimiter);
  const { status, error } = spawnSync(command, args, {
    cwd,
    stdio: 'inherit',
    shell: process.platform === 'win32',
    env: {
      ...process.env,
      PATH: path + delimiter + process.env.PATH,
      NEXT_TELEMETRY_DISABLED: '1',
      CHECKPOINT_DISABLE: '1',
      ...options.env,
    },
  });
  if (status !== 0)
    throw new StepFailed(`Failed: ${command} ${args.join(' ')}${error ? ` (${error.message})` : ''}`);
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}
