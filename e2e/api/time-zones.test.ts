import { expect } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { sharingServer } from '../support/fixtures.ts';
import { mustClaim } from '../support/team.ts';

// The tests' PostgreSQL runs in a third zone, Pacific/Chatham.
const env = { TZ: 'America/Los_Angeles', CLAIMBOARD_TIME_ZONE: 'Asia/Shanghai' };

describeOnBothDatabases('a server, an installation and a database in different time zones', (newDatabase) => {
  const it = sharingServer(newDatabase, { env });

  it('let a 2 s lease last 2 s', async ({ team }) => {
    const { id } = await team.issue();
    const before = Date.now();
    const first = await mustClaim(team.worker, { leaseSeconds: 2 });
    const expiresAt = Date.parse(first.claim.expiresAt);

    expect(expiresAt).toBeGreaterThanOrEqual(before + 2000);
    expect(expiresAt).toBeLessThanOrEqual(Date.now() + 2000);

    const second = await mustClaim(team.rival, { waitSeconds: 10 });

    expect(Date.now()).toBeGreaterThanOrEqual(expiresAt);
    expect(second).toMatchObject({ task: { id }, earlierAttempts: [{ outcome: 'lapsed' }] });
  });

  it.for([
    ['2030-01-31', '2030-01-30T16:00:00.000Z'],
    ['2030-01-31T09:00', '2030-01-31T01:00:00.000Z'],
    ['2030-01-31T09:00:00-03:00', '2030-01-31T12:00:00.000Z'],
  ])('read %s as %s', async ([dueAt, instant], { team }) => {
    const { id: taskId } = await team.issue({ dueAt });

    expect((await team.worker.getTask({ taskId })).task.dueAt).toBe(instant);
  });
});
