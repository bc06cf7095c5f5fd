import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { sharingServer } from '../support/fixtures.ts';
import { answerTo, begin, call, messageFor, refusal, send } from '../support/http.ts';
import { fileOf, textOf } from '../support/outputs.ts';
import { untilHeard } from '../support/waiting.ts';

const FRAMINGS: [string, Record<string, string>][] = [
  ['with a Content-Length', { 'Content-Length': '200000' }],
  ['in chunks', { 'Transfer-Encoding': 'chunked' }],
];

describeOnBothDatabases('an upload', (newDatabase) => {
  const it = sharingServer(newDatabase);

  it.for(FRAMINGS)('sent %s is stored and served byte for byte', async ([, framing], { server, team }) => {
    const { task, held } = await team.start();
    const { route, headers } = messageFor('writeOutput', held);
    const bytes = randomBytes(200_000);

    const upload = begin(team.worker, { route, headers: { ...headers, ...framing } });
    upload.write(bytes.subarray(0, 100_000));
    const answer = await answerTo(upload.end(bytes.subarray(100_000)));

    expect(answer.json).toMatchObject({ output: { size: 200_000 } });
    expect(readFileSync(fileOf(server, task)).equals(bytes)).toBe(true);
    expect((await call(team.worker, 'readOutput', { taskId: task.id })).bytes.equals(bytes)).toBe(true);
  });

  it.for(FRAMINGS)(
    'sent %s that breaks off leaves the previous version',
    async ([, framing], { server, team }) => {
      const { task, held } = await team.start();
      await team.worker.writeOutput({ ...held, content: Buffer.from('The first version.') });
      const { route, headers } = messageFor('writeOutput', held);

      const upload = begin(team.worker, { route, headers: { ...headers, ...framing } });
      await new Promise((resolve) => upload.write(Buffer.alloc(100_000, 'x'), resolve));
      await untilHeard(team.worker);
      upload.destroy();
      await untilHeard(team.worker);

      expect((await team.worker.completeTask(held)).task).toMatchObject({
        writes: 1,
        output: { version: 1 },
      });
      expect(textOf(server, task)).toBe('The first version.');
    },
  );

  it('is refused when it is empty or compressed', async ({ server, team }) => {
    const { task, held } = await team.start();
    const { route, headers } = messageFor('writeOutput', held);
    const compressed = {
      route,
      headers: { ...headers, 'Content-Encoding': 'gzip' },
      body: gzipSync('Text.'),
    };

    expect(await send(team.worker, { route, headers })).toMatchObject(refusal(400, 'invalid_input'));
    expect(await send(team.worker, compressed)).toMatchObject(refusal(400, 'invalid_input'));
    expect(textOf(server, task)).toBeNull();
  });

  it('is served as a download, so that a page in it never runs as the board', async ({ team }) => {
    const { held } = await team.start({ outputPath: `${team.unit}/page.html` });
    await team.worker.writeOutput({ ...held, content: Buffer.from('<h1>A page</h1>') });

    expect((await call(team.worker, 'readOutput', { taskId: held.taskId })).headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment',
      'x-content-type-options': 'nosniff',
    });
  });
});
