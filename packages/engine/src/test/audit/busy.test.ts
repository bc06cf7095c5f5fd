import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { isProblem } from '@claimboard/contract';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { getAuditPage } from '../../audit/audit-page.ts';
import { openDatabase } from '../../database/open.ts';
import { Lane } from '../../lane/lane.ts';
import { OutputFolder } from '../../outputs/folder.ts';
import { Publisher } from '../../outputs/publisher.ts';
import type { Call, Services } from '../../services.ts';
import { readSettings } from '../../settings.ts';
import { openCompany, temporaryFolder } from '../company.ts';
import { noteGrants, setUp, step, toCommand, type Granted } from '../steps.ts';
import { audited } from './audited.ts';

/** Runs `action` after the audit has read the rows, and before it looks at the files. */
function beforeTheFiles(action: () => Promise<unknown>) {
  const idle = vi.spyOn(Publisher.prototype, 'idle').mockImplementationOnce(async () => {
    idle.mockRestore();
    await action();
  });
}

describeOnBothDatabases('The audit of a busy server', (newDatabase) => {
  test('finds nothing wrong while random commands run', async () => {
    const batch = fc.record({ seconds: fc.nat(12), steps: fc.array(step, { minLength: 1, maxLength: 20 }) });
    let completions = 0;
    const property = fc.asyncProperty(fc.array(batch, { minLength: 50, maxLength: 50 }), async (batches) => {
      const env = { CLAIMBOARD_HOME: temporaryFolder(), CLAIMBOARD_DATABASE_URL: await newDatabase() };
      const database = await openDatabase(readSettings(env));
      await using _ = { [Symbol.asyncDispose]: database.close };
      let offsetMs = 0;
      const lane = new Lane(database, () => offsetMs);
      const folder = new OutputFolder(temporaryFolder());
      const publisher = new Publisher(database.prisma, lane, folder, { revision: 0, owed: [] });
      const granted: Granted = { grants: [], leases: [] };
      const paths = new Map<number, string>();
      lane.onProgress((progress) => {
        publisher.follow(progress);
        noteGrants(granted, progress, paths);
      });
      await Promise.all(setUp.map((command) => lane.submit(command)));

      const { prisma, readApart } = database;
      const services = { prisma, prismaWithDrills: prisma, readApart, lane, folder, publisher } as Services;
      const audit = () =>
        audited((input) =>
          getAuditPage(services, { input: { ...input, limit: 100 } } as Call<'getAuditPage'>),
        );
      const state = { isBusy: true, serial: 0 };
      const work = async () => {
        for (const { seconds, steps } of batches) {
          offsetMs += seconds * 1000;
          const replies = steps.map((chosen) => lane.submit(toCommand(chosen, granted, state.serial++)));
          await Promise.all(
            replies.map((reply) => reply.catch((error) => expect(isProblem(error)).toBe(true))),
          );
        }
      };
      const working = work().finally(() => (state.isBusy = false));
      const violations = [];
      while (state.isBusy) violations.push(...(await audit()).violations);
      await working;
      const last = await audit();
      expect([...violations, ...last.violations]).toEqual([]);
      completions += last.counts.completions!;
    });
    const numRuns = Number(process.env.PROPERTY_RUNS ?? 3);
    await fc.assert(property, { seed: 4747, numRuns, endOnFailure: true });
    expect(completions).toBeGreaterThan(numRuns);
  });

  test('excuses a file that was rightly replaced meanwhile, and no other', async () => {
    const { founder, first, issue, settings } = await openCompany(newDatabase);
    const finish = async (taskId: string, content: string) =>
      first.completeTask({ ...(await first.take({ taskId })).held, content });
    await finish(await issue(), 'Reopened');
    await finish(await issue({ outputPath: 'plan.md' }), 'Superseded');
    await finish(await issue({ outputPath: 'lost.md' }), 'Lost');

    beforeTheFiles(async () => {
      await founder.reopenTask({ taskId: 'T-1', reason: 'Again' });
      await finish('T-1', 'Better');
      await finish(await issue({ outputPath: 'plan.md', replaceOutput: true }), 'Newer');
      rmSync(join(settings.outputDir, 'lost.md'));
      await founder.commentOnTask({ taskId: 'T-3', body: 'Where is it?' });
    });
    const { violations, counts } = await audited(founder.getAuditPage);
    expect(violations).toMatchObject([{ check: 'files', taskId: 'T-3' }]);
    expect(counts).toMatchObject({ 'changed during the audit': 2 });
  });
});
