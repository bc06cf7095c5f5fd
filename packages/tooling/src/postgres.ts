import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import which from 'which';
import { freePort } from './free-port.ts';
import { isRoot } from './run.ts';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export interface Postgres {
  /** Of its maintenance database. */
  url: string;
  pause: () => Promise<void>;
  resume: () => Promise<void>;
  stop: () => Promise<void>;
}

/** The folder of the installed server programs: on PATH, or where Debian keeps them. */
export function findPostgres(): string | undefined {
  const onPath = which.sync('initdb', { nothrow: true });
  const versions = existsSync(DEBIAN_VERSIONS)
    ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => Number(b) - Number(a))
    : [];
  return [
    ...(onPath ? [dirname(realpathSync(onPath))] : []),
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  ].find((folder) => existsSync(join(folder, 'postgres')) && existsSync(join(folder, 'pg_ctl')));
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return isRoot() ? { uid: id('-u'), gid: id('-g') } : undefined;
}

/** Starts a throw-away server on loopback, with durable commits, in a time zone far from most. */
export async function startPostgres(): Promise<Postgres> {
  const programs = findPostgres();
  if (!programs)
    throw new Error('PostgreSQL is not installed: no initdb on PATH or under /usr/lib/postgresql.');
  const user = unprivilegedUser();
  const folder = mkdtempSync(join(tmpdir(), 'claimboard-postgres-'));
  if (user) chownSync(folder, user.uid, user.gid);
  const run = async (program: string, ...args: string[]): Promise<void> => {
    await promisify(execFile)(join(programs, program), ['--pgdata=data', ...args], { ...user, cwd: folder });
  };

  const password = randomBytes(12).toString('hex');
  writeFileSync(join(folder, 'password'), password);
  const login = ['--username=claimboard', '--pwfile=password', '--auth=password'];
  await run('initdb', ...login, '--encoding=UTF8', '--locale=C', '--no-sync');

  const port = await freePort();
  const settings = `-p ${port} -h 127.0.0.1 -k '' -c max_connections=300 -c timezone=Pacific/Chatham`;
  const resume = (): Promise<void> => run('pg_ctl', 'start', '--wait', '--log=log', `--options=${settings}`);
  const pause = (): Promise<void> => run('pg_ctl', 'stop', '--wait', '--mode=immediate');
  await resume();
  return {
    url: `postgresql://claimboard:${password}@127.0.0.1:${port}/postgres`,
    pause,
    resume,
    async stop() {
      await pause();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Creates an empty database on the server, and returns its URL. */
export async function createDatabase(serverUrl: string): Promise<string> {
  const name = `claimboard_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return new URL(name, serverUrl).href;
}
