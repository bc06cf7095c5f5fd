import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '@claimboard/tooling/paths';
import { ownFolder } from './support/fixtures.ts';
import { cleanEnvironment } from './support/server.ts';

test('npm start prints a link that signs in, and a signal to npm stops the server', async () => {
  const env = { ...cleanEnvironment(), CLAIMBOARD_HOME: ownFolder() };
  const npm = spawn('npm', ['start', '--', '--port', '0'], { cwd: root, env });
  onTestFinished(() => void npm.kill());
  let printed = '';
  npm.stdout.on('data', (chunk) => (printed += String(chunk)));
  await expect.poll(() => printed, { timeout: 90_000 }).toMatch(/code=\S+\n/);

  const link = new URL(/http\S+code=\S+/.exec(printed)![0]);
  expect(link.hostname).toBe('127.0.0.1');
  expect((await fetch(link, { redirect: 'manual' })).headers.get('set-cookie')).toContain('HttpOnly');

  npm.kill('SIGTERM');
  await once(npm, 'exit');
  await expect(fetch(new URL('/api/health', link))).rejects.toThrow('fetch failed');
});
