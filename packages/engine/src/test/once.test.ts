import { expect, test } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { openCompany, refusal } from './company.ts';

const key = 'chat-7/turn-3';

function asRun<Reply extends { outcome: string }>(reply: Reply) {
  expect(reply.outcome).toBe('run');
  return reply as Extract<Reply, { outcome: 'run' }>;
}

describeOnBothDatabases('A once key', (newDatabase) => {
  test('lets one of 50 callers run, and gives later ones its result', async () => {
    const { first, second } = await openCompany(newDatabase);
    const replies = await Promise.all(
      Array.from({ length: 50 }, () => first.beginOnce({ key, session: 'main' })),
    );
    const [run, ...others] = replies.toSorted((a, b) => a.outcome.localeCompare(b.outcome));
    expect(others).toEqual(
      Array(49).fill({ outcome: 'skip', state: 'running', holder: 'research-1', session: 'main' }),
    );

    const { token } = asRun(run!);
    await first.finishOnce({ token, result: { memoryId: 9 } });
    expect(await first.finishOnce({ token, result: 'changed' })).toEqual({ outcome: 'already_finished' });
    expect(await second.beginOnce({ key })).toMatchObject({
      outcome: 'skip',
      state: 'done',
      result: { memoryId: 9 },
    });
    expect((await second.listOnce()).keys).toMatchObject([{ key, skips: 50, attempt: 1 }]);
    asRun(await second.beginOnce({ key: key.toUpperCase() }));
  });

  test.each(['failed', 'lapsed'])(
    'is free again once its run has %s, and that run can no longer finish',
    async (endedBy) => {
      const { first, second, advance } = await openCompany(newDatabase);
      const { token, fence } = asRun(await first.beginOnce({ key }));
      await (endedBy === 'failed' ? first.failOnce({ token }) : advance(300));
      expect(await refusal(first.finishOnce({ token }))).toMatchObject({ code: 'stale_lock', endedBy });
      const next = asRun(await second.beginOnce({ key }));
      expect([next.attempt, next.fence > fence]).toEqual([2, true]);
    },
  );

  test('is forgotten at its expiry, or by an admin', async () => {
    const { first, founder, advance } = await openCompany(newDatabase);
    await first.finishOnce({ token: asRun(await first.beginOnce({ key })).token, keepSeconds: 60 });
    await advance(50);
    expect(await first.beginOnce({ key })).toMatchObject({ outcome: 'skip' });
    await advance(10);
    expect((await first.listOnce()).keys).toEqual([]);

    const { token } = asRun(await first.beginOnce({ key }));
    await founder.forgetOnce({ key, reason: 'Wrong source' });
    expect(await refusal(first.heartbeatOnce({ token }))).toMatchObject({ endedBy: 'broken' });
    asRun(await first.beginOnce({ key }));
  });
});
