import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { inRepository } from '@claimboard/tooling/paths';
import { sharingServer } from '../support/fixtures.ts';
import { cleanEnvironment } from '../support/server.ts';

const examples = readFileSync(inRepository('docs/patterns.md'), 'utf8')
  .split('\n## ')
  .flatMap((section) =>
    Array.from(
      section.matchAll(/```js\n(.*?)```/gs),
      ([, code]) => [section.split('\n')[0]!, code!] as const,
    ),
  );

const it = sharingServer();

it.for(examples)('the example under "%s" prints what the page says', async ([, code], { team }) => {
  const promised = Array.from(code.matchAll(/\/\/ → (.*)/g), ([, line]) => line);

  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', code], {
    cwd: inRepository('.'),
    env: {
      ...cleanEnvironment(),
      FORCE_COLOR: '0',
      CLAIMBOARD_URL: team.worker.url,
      CLAIMBOARD_TOKEN: team.worker.token,
    },
  });

  expect(stdout.trimEnd().split('\n')).toEqual(promised);
});
