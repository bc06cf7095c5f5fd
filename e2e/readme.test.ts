import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { inRepository } from '@claimboard/tooling/paths';
import { cleanEnvironment, startServer } from './support/server.ts';

test("the README's first task runs as written", async () => {
  const server = await startServer({ env: { CLAIMBOARD_ADMIN_TOKEN: '' } });
  onTestFinished(server.stop);
  const readme = readFileSync(inRepository('README.md'), 'utf8');
  const section = readme.split('\n## ').find((text) => text.startsWith('A first task'))!;
  const script = Array.from(section.matchAll(/```sh\n(.*?)```/gs), ([, block]) => block).join('');

  const env = { ...cleanEnvironment(), CLAIMBOARD_URL: server.url, CLAIMBOARD_HOME: server.home };
  const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script], { env });
  expect(stdout).toMatch(/"outcome":"created".*"code":"already_claimed".*"outcome":"completed"/s);
  expect(stdout).toMatch(/\}\s*About 40,000 firms\.$/);
});
