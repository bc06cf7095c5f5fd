import { expect } from 'vitest';
import type { Client } from '@claimboard/sdk';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { times, type Team } from '../support/team.ts';
import { addLeave } from './test/employee.ts';
import { sessionOf, sharingData } from './test/fixtures.ts';

/** Fifty clients at once, with two members' tokens between them. None has a session label to tell it apart. */
async function twentyTimesFromFiftyClients(team: Team, addOne: (client: Client) => Promise<unknown>) {
  await times(50, async (index) => {
    const client = sessionOf(index % 2 ? team.worker : team.rival);
    for (let round = 0; round < 20; round++) await addOne(client);
  });
}

describeOnBothDatabases('50 clients that each add 1 to a counter 20 times', (newDatabase) => {
  const it = sharingData(newDatabase);

  it('reach 1,000 under update', async ({ team, key }) => {
    await twentyTimesFromFiftyClients(team, (client) => client.update<number>(key, (count = 0) => count + 1));

    expect((await team.worker.getRecord({ key })).record).toMatchObject({ value: 1000, version: 1000 });
  });

  it('reach 1,000 under withLock, in a store that compares nothing', async ({ team, key, hr }) => {
    await twentyTimesFromFiftyClients(team, (client) => client.withLock(key, () => hr.edit(addLeave(1))));

    expect(hr.stored().leaveDays).toBe(1000);
  });
});
