import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { temporaryFolder } from './temporary-folder.ts';
import type { Stage } from './workload.ts';

/** A peer's server, which the machine must have installed. */
export interface PeerProgram {
  command: string;
  debianPackage: string;
}

const START_LIMIT_MS = 30_000;

export async function versionOf({ command, debianPackage }: PeerProgram): Promise<string> {
  const { stdout } = await promisify(execFile)(command, ['--version']).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
      throw new Error(
        `${command} is not on PATH. Install it (Debian: apt-get install ${debianPackage}), or leave its contender out with --only.`,
      );
    },
  );
  return `${command} ${/\d+(?:\.\d+)+/.exec(stdout)?.[0]}`;
}

/** Runs it in an empty folder, and resolves once it is ready. The user's own etcd settings must not reach it. */
export async function startProgram(
  { command }: PeerProgram,
  args: string[],
  isReady: (log: string) => boolean | Promise<boolean>,
  { defer, signal }: Stage,
): Promise<void> {
  const cwd = temporaryFolder(command, defer);
  const env = { ...process.env };
  for (const name of Object.keys(env)) if (name.startsWith('ETCD_')) delete env[name];
  const child = spawn(command, args, { cwd, env });
  const closed = once(child, 'close');
  defer(async () => {
    child.kill('SIGKILL');
    await closed;
  });

  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += String(chunk)));
  for (const deadline = Date.now() + START_LIMIT_MS; !(await isReady(log)); await sleep(25, 0, { signal }))
    if (child.exitCode !== null || Date.now() > deadline)
      throw new Error(`${command} did not start:\n${log}`);
}
