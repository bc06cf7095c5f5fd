import { expect } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { sharingServer } from '../support/fixtures.ts';
import { call, refusal } from '../support/http.ts';
import { expectCleanDrain, expectOneWinner } from '../support/races.ts';
import { mustClaim } from '../support/team.ts';

describeOnBothDatabases('racing for work', (newDatabase) => {
  const it = sharingServer(newDatabase);

  it('gives one task to one of 32 agents, and tells the rest who has it', ({ server }) =>
    expectOneWinner(server));

  it('lets 32 agents drain 1,000 tasks, each done once into its own file', ({ server }) =>
    expectCleanDrain(server));

  it("tells a member's second session that its first holds the task, and yields no token", async ({
    team,
  }) => {
    const { id: taskId } = await team.issue();
    const { claim } = await mustClaim(team.worker, { taskId, session: 'main' });

    const second = await call(team.worker, 'claimTask', { taskId, session: 'cron:digest' });

    expect(second).toMatchObject(
      refusal(409, 'already_claimed', { holder: team.worker.name, session: 'main', heldByYou: true }),
    );
    expect(second.json.detail).toContain('another session of yours');
    expect(await team.worker.claimTask({ session: 'cron:digest' })).toEqual({ outcome: 'empty' });
    const read = await team.worker.getTask({ taskId });
    expect(read.task.liveAttempt).toMatchObject({ number: 1, session: 'main' });
    expect(JSON.stringify([second.json, read])).not.toContain(claim.token);
  });
});
