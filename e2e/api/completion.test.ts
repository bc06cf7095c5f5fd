import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { ownFolder, sharingServer } from '../support/fixtures.ts';
import { call, refusal } from '../support/http.ts';
import { fileOf, textOf, writeStraight } from '../support/outputs.ts';
import type { Server } from '../support/server.ts';
import type { Hold } from '../support/team.ts';

function linkToOtherFile(link: string): void {
  const target = join(ownFolder(), 'other.txt');
  writeFileSync(target, 'Not an output.');
  symlinkSync(target, link);
}

const NON_OUTPUTS: [what: string, reason: string, leave: (hold: Hold, server: Server) => unknown][] = [
  ['no file', 'there is no draft', () => undefined],
  ['an empty draft', 'the draft is empty', ({ claim }) => writeFileSync(claim.draftPath, '')],
  ['a folder for a draft', 'the draft is a folder', ({ claim }) => mkdirSync(claim.draftPath)],
  ['a link for a draft', 'the draft is a symbolic link', ({ claim }) => linkToOtherFile(claim.draftPath)],
  ['an empty file', 'is empty', ({ task }, server) => writeStraight(server, task, '')],
  ['a folder', 'is a folder', ({ task }, server) => mkdirSync(fileOf(server, task), { recursive: true })],
];

describeOnBothDatabases('completing a task', (newDatabase) => {
  const it = sharingServer(newDatabase);

  it.for(NON_OUTPUTS)(
    'is refused with %s, and the claim lives on',
    async ([, reason, leave], { server, team }) => {
      const hold = await team.start();
      leave(hold, server);

      for (const content of [undefined, '']) {
        expect(await call(team.worker, 'completeTask', { ...hold.held, content })).toMatchObject(
          refusal(409, 'output_missing', { detail: expect.stringContaining(reason) }),
        );
      }
      expect((await team.worker.heartbeatTask(hold.held)).task.status).toBe('in_progress');
    },
  );

  it('is refused with the file of an earlier task', async ({ team }) => {
    const outputPath = `${team.unit}/plan.md`;
    await team.worker.completeTask({ ...(await team.start({ outputPath })).held, content: 'The old plan.' });
    const { held } = await team.start({ outputPath, replaceOutput: true });

    expect(await call(team.worker, 'completeTask', held)).toMatchObject(
      refusal(409, 'output_missing', { detail: expect.stringContaining('earlier file') }),
    );
  });

  it('takes the draft, and clears it away', async ({ server, team }) => {
    const { task, claim, held } = await team.start();
    writeFileSync(claim.draftPath, 'From the draft.');

    await team.worker.completeTask(held);

    expect(textOf(server, task)).toBe('From the draft.');
    expect(existsSync(claim.draftPath)).toBe(false);
  });

  it('takes a file that a first attempt wrote straight to the path, as unfenced', async ({
    server,
    team,
  }) => {
    const { task, held } = await team.start();
    writeStraight(server, task, 'Written in place.');

    await team.worker.completeTask(held);

    const { versions } = await team.founder.getTask({ taskId: task.id });
    expect(versions).toMatchObject([{ source: 'unfenced', size: 'Written in place.'.length }]);
  });

  it('writes nothing through a link that leads out of the outputs folder', async ({ server, team }) => {
    const { held } = await team.start();
    const elsewhere = ownFolder();
    symlinkSync(elsewhere, join(server.outputDir, team.unit));

    const answer = await call(team.worker, 'completeTask', { ...held, content: 'The report.' });

    expect(answer).toMatchObject(refusal(409, 'output_blocked'));
    expect(readdirSync(elsewhere)).toEqual([]);
  });
});
