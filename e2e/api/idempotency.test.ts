import { expect } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { exampleOf, writeNames } from '../support/examples.ts';
import { sharingServer } from '../support/fixtures.ts';
import { deedsAfter, latestRevision } from '../support/history.ts';
import { call, refusal, type Answer } from '../support/http.ts';
import { times } from '../support/team.ts';
import { waitForWork } from '../support/waiting.ts';

function distinct(answers: Answer[]): Pick<Answer, 'status' | 'json'>[] {
  const byText = new Map(
    answers.map(({ status, bytes, json }) => [`${status} ${String(bytes)}`, { status, json }]),
  );
  return [...byText.values()];
}

describeOnBothDatabases('a request repeated under its Idempotency-Key', (newDatabase) => {
  const it = sharingServer(newDatabase);

  it.for(writeNames)('gets the first reply of %s, and changes nothing', async (name, { server, team }) => {
    const { caller, input } = await exampleOf(name, server, team);
    const first = await call(caller, name, input, 'key');
    const revision = await latestRevision(team.founder);

    const repeats = await times(10, () => call(caller, name, input, 'key'));

    expect(first.status).toBeLessThan(300);
    expect(distinct(repeats)).toEqual(distinct([first]));
    expect(await deedsAfter(team.founder, revision)).toEqual([]);
  });

  it('makes one task when ten arrive at once', async ({ team: { unit, worker } }) => {
    const task = { title: 'Count the stock', unit, allowDuplicate: true };

    const answers = await times(10, () => call(worker, 'createTask', task, 'key'));

    expect(distinct(answers)).toMatchObject([{ status: 201 }]);
    expect((await worker.listTasks({ unit })).tasks).toHaveLength(1);
  });

  it('makes one claim when ten arrive at once', async ({ team }) => {
    await times(3, () => team.issue());

    const answers = await times(10, () => call(team.worker, 'claimTask', {}, 'key'));

    expect(distinct(answers)).toMatchObject([{ json: { outcome: 'claimed' } }]);
    expect((await team.worker.listTasks({ owner: team.worker.name })).tasks).toHaveLength(1);
  });

  it('makes one claim, and answers all, when ten are waiting for work', async ({ team }) => {
    const waiting = await times(10, () => waitForWork(team.worker, {}, 'key'));

    await team.founder.createTasks({ tasks: ['One', 'Two'].map((title) => ({ title, unit: team.unit })) });

    const answers = await Promise.all(waiting.map(({ answer }) => answer));
    expect(distinct(answers)).toMatchObject([{ json: { outcome: 'claimed' } }]);
    expect((await team.worker.listTasks({ owner: team.worker.name })).tasks).toHaveLength(1);
  });

  it.for([0, 30])('is stale once its claim has ended, with waitSeconds %i', async (waitSeconds, { team }) => {
    const { id } = await team.issue();
    await call(team.worker, 'claimTask', { waitSeconds }, 'key');
    await team.handOver(id);
    await team.issue();

    const answers = await times(10, () => call(team.worker, 'claimTask', { waitSeconds }, 'key'));

    expect(distinct(answers)).toMatchObject([refusal(409, 'stale_claim', { taskId: id })]);
  });

  it('is refused when it differs from the first', async ({ team: { unit, worker, start } }) => {
    const { held } = await start();
    await call(worker, 'createTask', { title: 'One', unit }, 'issue');
    await call(worker, 'writeOutput', { ...held, content: 'One' }, 'write');

    const answers = await Promise.all([
      call(worker, 'createTask', { title: 'Two', unit }, 'issue'),
      call(worker, 'claimTask', {}, 'issue'),
      call(worker, 'writeOutput', { ...held, content: 'Two' }, 'write'),
    ]);

    expect(answers).toMatchObject(Array(3).fill(refusal(409, 'idempotency_conflict')));
  });

  it("never gets another member's reply", async ({ team }) => {
    await team.issue();
    await call(team.worker, 'claimTask', {}, 'key');

    expect((await call(team.rival, 'claimTask', {}, 'key')).json).toEqual({ outcome: 'empty' });
  });

  it('runs afresh when the first was refused', async ({ team }) => {
    const { task, held } = await team.start();
    expect((await call(team.rival, 'claimTask', { taskId: task.id }, 'key')).status).toBe(409);
    await team.worker.releaseTask(held);

    expect((await call(team.rival, 'claimTask', { taskId: task.id }, 'key')).json.outcome).toBe('claimed');
  });

  it('gets the same claim and token after a crash', async ({ server, team }) => {
    await team.issue();
    const first = await team.worker.claimTask({}, { idempotencyKey: 'key' });

    await server.restart();

    expect(first.outcome).toBe('claimed');
    expect(await team.worker.claimTask({}, { idempotencyKey: 'key' })).toEqual(first);
  });
});
