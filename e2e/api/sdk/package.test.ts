import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { inRepository } from '@claimboard/tooling/paths';
import { ownFolder, sharingServer } from '../../support/fixtures.ts';
import { textOf } from '../../support/outputs.ts';
import { cleanEnvironment } from '../../support/server.ts';

const it = sharingServer();

const AGENT = `
  import { createClient, isProblem } from 'claimboard';
  const client = createClient();
  const { outcome } = await client.work(({ task }) => 'Done: ' + task.title);
  const isMissing = await client.getTask({ taskId: 'T-999' }).catch((error) => isProblem(error, 'not_found'));
  console.log(outcome, isMissing);
`;

it('does a task in plain Node with no other package, set up by the environment, and lets it exit', async ({
  server,
  team,
}) => {
  const project = ownFolder();
  for (const file of ['package.json', 'dist/sdk.js']) {
    const installed = join(project, 'node_modules/claimboard', file);
    mkdirSync(dirname(installed), { recursive: true });
    copyFileSync(inRepository(file), installed);
  }
  const task = await team.issue({ title: 'Count' });

  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', AGENT], {
    cwd: project,
    env: {
      ...cleanEnvironment(),
      CLAIMBOARD_URL: server.url,
      CLAIMBOARD_TOKEN: team.worker.token,
      FORCE_COLOR: '0',
    },
    // Sooner than any timer of the SDK's that could have been left running.
    timeout: 15_000,
  });

  expect(stdout).toBe('completed true\n');
  expect(textOf(server, task)).toBe('Done: Count');
});
