import { createClient, type Client } from '@claimboard/sdk';
import type { NewDatabase } from '@claimboard/tooling/test/databases';
import { sharingServer } from '../../support/fixtures.ts';
import type { Agent } from '../../support/team.ts';
import { startHrService } from './hr-service.ts';

/** Another client with the same member's token. */
export function sessionOf({ url, token }: Agent, session?: string): Client {
  return createClient({ url, token, session });
}

/** An `it` whose tests share one server, each with an HR service and a resource name of its own. */
export function sharingData(newDatabase?: NewDatabase) {
  return sharingServer(newDatabase)
    .extend('key', ({ team }) => `${team.unit}/employee/42`)
    .extend('main', ({ team }) => sessionOf(team.worker, 'main'))
    .extend('background', ({ team }) => sessionOf(team.worker, 'background'))
    .extend('hr', async ({ task: _test }, { onCleanup }) => {
      const hr = await startHrService();
      onCleanup(hr.stop);
      return hr;
    });
}
