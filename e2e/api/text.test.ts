import { expect } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { sharingServer } from '../support/fixtures.ts';
import { call, messageFor, refusal, send } from '../support/http.ts';
import { textOf } from '../support/outputs.ts';
import { at, mustClaim } from '../support/team.ts';

/** 中文 in GBK. */
const GBK = Buffer.from([0xd6, 0xd0, 0xce, 0xc4]);
const AWKWARD = `季度报告 👩‍💻 '); DROP TABLE "Task"; -- $1 ? \\u0000 {a,b} <b> \u2028 \uFFFF end`;

function around(before: string, bytes: Buffer, after: string): Buffer {
  return Buffer.concat([Buffer.from(before), bytes, Buffer.from(after)]);
}

describeOnBothDatabases('text', (newDatabase) => {
  const it = sharingServer(newDatabase);

  it('comes back exactly as it was sent, wherever it is kept', async ({ server, team }) => {
    const lines = `\uFEFF ${AWKWARD}\r\n\t\u001B[31m\n`;
    const { task, held } = await team.start({ title: AWKWARD, key: AWKWARD, body: lines });
    await team.worker.commentOnTask({ taskId: task.id, body: lines, session: AWKWARD });
    await team.worker.completeTask({ ...held, content: `${lines}\0`, note: AWKWARD });

    expect(await team.founder.getTask({ taskId: task.id })).toMatchObject({
      task: { title: AWKWARD, key: AWKWARD, body: lines },
      comments: [{ body: lines, session: AWKWARD }],
      attempts: [{ note: AWKWARD }],
    });
    expect(textOf(server, task)).toBe(`${lines}\0`);
  });

  it('may name a unit and a member, in URLs and on the disk', async ({ server }) => {
    const [unit, name] = ['研究 100% #1?', '助手 %41+&'];
    await server.admin.createUnit({ name: unit });
    await server.admin.createMember({ name, unit });
    const agent = at(server, { name, token: (await server.admin.issueToken({ name })).token });
    await agent.createTask({ title: '写报告', unit });

    const { task } = await agent.completeTask({ ...(await mustClaim(agent)).held, content: '报告' });

    expect(task.outputPath).toBe(`${unit}/${task.id}.md`);
    expect(textOf(server, task)).toBe('报告');
    expect((await agent.listTasks({ unit, issuer: name })).tasks).toEqual([task]);
  });

  it('is searched for as it is, with no wildcards', async ({ team }) => {
    const titles = ['100%', 'a_b', 'c\\d'];
    for (const title of [...titles, '1000', 'axb', 'cd']) await team.issue({ title });

    for (const q of titles)
      expect((await team.worker.listTasks({ unit: team.unit, q })).tasks).toMatchObject([{ title: q }]);
  });

  it('is refused in GBK, in a body or a URL, and not stored garbled', async ({ team: { unit, worker } }) => {
    const answers = await Promise.all([
      send(worker, { route: 'POST /api/v1/tasks', body: around(`{"unit":"${unit}","title":"`, GBK, '"}') }),
      send(worker, { route: 'GET /api/v1/tasks?q=%D6%D0%CE%C4' }),
    ]);

    const namingTheCause = refusal(400, 'invalid_input', { detail: expect.stringContaining('UTF-8') });
    expect(answers).toMatchObject([namingTheCause, namingTheCause]);
    expect((await worker.listTasks({ unit })).tasks).toEqual([]);
  });

  it.for([
    ['NUL', 'a\0b'],
    ['surrogate', 'a\uD83Db'],
  ] as const)('is refused by field with a %s that cannot be stored', async ([cause, text], { team }) => {
    for (const field of ['title', 'body', 'key', 'kind', 'unit', 'assignee', 'outputPath', 'session']) {
      const answer = await call(team.worker, 'createTask', {
        title: 'Count',
        unit: team.unit,
        [field]: text,
      });
      expect(answer).toMatchObject(
        refusal(400, 'invalid_input', { field, detail: expect.stringContaining(cause) }),
      );
    }
  });

  it.for(['failTask', 'releaseTask'] as const)(
    'with odd bytes in a note of %s still frees the task',
    async (name, { team }) => {
      const { task, held } = await team.start();
      const { route } = messageFor(name, held);
      const body = around(`{"claimToken":"${held.claimToken}","note":"Crashed: \\u0000 \\ud83d `, GBK, '"}');

      expect((await send(team.worker, { route, body })).status).toBe(200);

      expect(await team.founder.getTask({ taskId: task.id })).toMatchObject({
        task: { status: 'pending' },
        attempts: [{ note: expect.stringMatching(/^Crashed: \uFFFD \uFFFD \uFFFD+$/) }],
      });
    },
  );

  it('too long for a failure note keeps its end, and still frees the task', async ({ team }) => {
    const { task, held } = await team.start();

    await team.worker.failTask({ ...held, note: `${'😀'.repeat(100_000)} The last line` });

    const { attempts } = await team.founder.getTask({ taskId: task.id });
    expect(attempts).toMatchObject([
      { outcome: 'failed', note: expect.stringMatching(/^\[cut\].*The last line$/) },
    ]);
  });
});
