import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { cleanEnvironment } from '../support/server.ts';
import type { Agent } from '../support/team.ts';
import { addLeave } from './test/employee.ts';
import { sharingData } from './test/fixtures.ts';

/** Freezes a process that holds the lock. `resume` lets it write, and resolves with how that ended. */
async function pauseHolder({ url, token }: Agent, ...target: [key: string] | [key: string, hrUrl: string]) {
  const holder = fork(new URL('test/holder-process.ts', import.meta.url), target, {
    execArgv: ['--import', 'tsx'],
    env: { ...cleanEnvironment(), CLAIMBOARD_URL: url, CLAIMBOARD_TOKEN: token },
  });
  onTestFinished(() => void holder.kill('SIGKILL'));
  const nextReport = async (): Promise<unknown> => (await once(holder, 'message'))[0];

  expect(await nextReport()).toBe('holding');
  holder.kill('SIGSTOP');
  return {
    resume() {
      holder.kill('SIGCONT');
      holder.send('write');
      return nextReport();
    },
  };
}

describeOnBothDatabases('a holder that is paused past its lease', (newDatabase) => {
  const it = sharingData(newDatabase);

  it('changes no record when it resumes', async ({ team: { worker, rival }, key }) => {
    const holder = await pauseHolder(worker, key);
    await rival.withLock(key, () => rival.update(key, addLeave(1)));

    expect(await holder.resume()).toBe('stale_lock');
    expect((await rival.listRecordVersions({ key })).versions).toMatchObject([
      { member: rival.name, value: { leaveDays: 1 } },
    ]);
  });

  it('sends no write to an outside system when it resumes', async ({ team: { worker, rival }, key, hr }) => {
    const holder = await pauseHolder(worker, key, hr.url);
    await rival.updateOutside(key, hr.store, addLeave(1));

    expect(await holder.resume()).toBe('stale_lock');
    expect(hr.calls.writes).toBe(1);
    expect(hr.stored().leaveDays).toBe(1);
  });
});
