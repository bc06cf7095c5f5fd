import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ownFolder, sharingServer } from '../support/fixtures.ts';
import { launchServer, type Server, type ServerOptions } from '../support/server.ts';

const it = sharingServer();

function writingTo(outputDir: string): ServerOptions {
  return { env: { CLAIMBOARD_OUTPUT_DIR: outputDir } };
}

function linkTo(folder: string): string {
  const link = join(ownFolder(), 'link');
  symlinkSync(folder, link);
  return link;
}

const FOLDER_IN_USE = /^Another Claimboard server is using \S+\. Stop it, or [^\n]+\n$/;

const CLASHES: [what: string, options: (first: Server) => ServerOptions, message: RegExp][] = [
  ['data folder', ({ home }) => ({ home, ...writingTo(ownFolder()) }), FOLDER_IN_USE],
  ['outputs folder', ({ outputDir }) => writingTo(outputDir), FOLDER_IN_USE],
  ['outputs folder under another name', ({ outputDir }) => writingTo(linkTo(outputDir)), FOLDER_IN_USE],
  ['port', ({ port }) => ({ port }), /^Cannot listen on port \d+ [^\n]+ --port\.\n$/],
];

it.for(CLASHES)(
  'refuses a second server on the same %s in one clear line, and the first goes on',
  async ([, options, message], { server, team, onTestFinished }) => {
    const second = await launchServer(options(server));
    onTestFinished(second.stop);

    await expect.poll(() => second.process.exitCode).toBe(1);

    await expect.poll(second.log).toMatch(message);
    await team.issue();
    expect(await team.worker.work(() => 'The report.')).toMatchObject({ outcome: 'completed' });
  },
);
