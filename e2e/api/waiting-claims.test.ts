import { once } from 'node:events';
import { expect } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { sharingServer } from '../support/fixtures.ts';
import { messageFor, open, refusal } from '../support/http.ts';
import { addMember, times, type Team } from '../support/team.ts';
import { waitForWork } from '../support/waiting.ts';

/** The longest wait is served first, so any that was left behind would take the task from this one. */
async function expectNextInLineToWin(team: Team): Promise<void> {
  const { answer } = await waitForWork(team.rival, { waitSeconds: 5 });
  await team.issue();
  expect((await answer).json).toMatchObject({ outcome: 'claimed', claim: { attempt: 1 } });
}

describeOnBothDatabases('a claim that waits for work', (newDatabase) => {
  const it = sharingServer(newDatabase);

  it('is answered empty, and no sooner than it asked', async ({ team }) => {
    const began = performance.now();

    expect(await team.worker.claimTask({ waitSeconds: 1 })).toEqual({ outcome: 'empty' });
    expect(performance.now() - began).toBeGreaterThan(990);
  });

  it('gets a task of its own when several wait and as many are issued at once', async ({ team }) => {
    const waiting = await times(8, () => waitForWork(team.worker));

    await team.founder.createTasks({
      tasks: waiting.map((_, index) => ({ title: `Report ${index}`, unit: team.unit })),
    });

    const answers = await Promise.all(waiting.map(({ answer }) => answer));
    expect(answers).toMatchObject(Array(8).fill({ json: { outcome: 'claimed', claim: { attempt: 1 } } }));
    expect((await team.founder.listTasks({ owner: team.worker.name })).tasks).toHaveLength(8);
  });

  it.for([
    ['without', undefined],
    ['with', 'key'],
  ])(
    'is granted nothing once its caller has disconnected, %s an Idempotency-Key',
    async ([, key], { team }) => {
      await (await waitForWork(team.worker, {}, key)).disconnect();

      await expectNextInLineToWin(team);
    },
  );

  it('is granted nothing when its caller disconnects straight after sending it', async ({ server, team }) => {
    // A member's first call waits for the database to say who it is, and the connection closes meanwhile.
    const newcomers = await times(10, () => addMember(server, { unit: team.unit }));
    for (const newcomer of newcomers) {
      const outgoing = open(newcomer, messageFor('claimTask', { waitSeconds: 50 }, 'key'));
      await once(outgoing, 'finish');
      outgoing.destroy();
    }

    await expectNextInLineToWin(team);
  });

  it('is refused as soon as its member is revoked', async ({ team }) => {
    const { answer } = await waitForWork(team.rival, { waitSeconds: 60 });

    await team.founder.revokeMember({ name: team.rival.name });

    expect(await answer).toMatchObject(refusal(401, 'unauthenticated'));
  });
});
