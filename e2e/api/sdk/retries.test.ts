import { expect } from 'vitest';
import { createClient } from '@claimboard/sdk';
import { sharingServer } from '../../support/fixtures.ts';
import { startProxy, type Mishap } from '../../support/proxy.ts';
import { mustClaim, times } from '../../support/team.ts';

const it = sharingServer().extend('proxy', ({ server }) => startProxy(server));

it.for<Mishap>(['drop', 'cutShort', 'badGateway', 'swallow'])(
  'repeats a write under one key when its reply meets the mishap %s',
  async (mishap, { team, proxy }) => {
    const client = createClient({ url: proxy.url, token: team.worker.token, timeoutSeconds: 1 });
    proxy.spoil(mishap);

    const { outcome } = await client.createTask({ title: 'Count', unit: team.unit, allowDuplicate: true });

    expect(outcome).toBe('created');
    expect(proxy.keys.length).toBeGreaterThan(1);
    expect([...new Set(proxy.keys)]).toEqual([expect.any(String)]);
    expect((await team.worker.listTasks({ unit: team.unit })).tasks).toHaveLength(1);
  },
);

it('claims once and completes once, however many of the replies are lost', async ({ team, proxy }) => {
  const client = createClient({ url: proxy.url, token: team.worker.token });
  await times(2, () => team.issue());

  proxy.spoil('drop', 'drop', 'drop');
  const { held } = await mustClaim(client);
  proxy.spoil('drop', 'drop');
  const completion = await client.completeTask({ ...held, content: 'The report.' });

  expect(completion).toMatchObject({ outcome: 'completed', task: { attempt: 1, writes: 1 } });
  expect(proxy.keys).toHaveLength(7);
  expect(new Set(proxy.keys).size).toBe(2);
  expect((await client.listTasks({ unit: team.unit, status: 'pending' })).tasks).toHaveLength(1);
});

it('throws a refusal with its facts, and does not repeat it', async ({ team, proxy }) => {
  const { task } = await team.start();

  const claiming = createClient({ url: proxy.url, token: team.rival.token }).claimTask({ taskId: task.id });

  await expect(claiming).rejects.toMatchObject({
    code: 'already_claimed',
    problem: { status: 409, holder: team.worker.name },
  });
  expect(proxy.keys).toHaveLength(1);
});

it('asks again when a refusal is cut short, and throws the real one', async ({ team, proxy }) => {
  const { task } = await team.start();
  proxy.spoil('cutShort');

  const beating = createClient({ url: proxy.url, token: team.rival.token }).heartbeatTask({
    taskId: task.id,
  });

  await expect(beating).rejects.toMatchObject({ code: 'stale_claim' });
});

it("keeps to the caller's own key, in any script", async ({ team: { worker, unit } }) => {
  const issue = () =>
    worker.createTask({ title: 'Count', unit, allowDuplicate: true }, { idempotencyKey: '盘点 1' });

  expect(await issue()).toEqual(await issue());
});

it('gives up after retrySeconds, and names the address', async ({ team, proxy }) => {
  proxy.spoil(...Array<Mishap>(50).fill('drop'));

  const asking = createClient({ url: proxy.url, token: team.worker.token, retrySeconds: 0.2 }).getMe();

  await expect(asking).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining(proxy.url),
  });
});

it("stops repeating with the caller's reason when its signal aborts", async ({ team, proxy }) => {
  const stop = new AbortController();
  proxy.spoil(...Array<Mishap>(50).fill('drop'));
  const asking = createClient({ url: proxy.url, token: team.worker.token }).getMe(
    {},
    { signal: stop.signal },
  );
  await expect.poll(() => proxy.keys.length).toBeGreaterThan(1);

  stop.abort(new Error('No longer wanted.'));

  await expect(asking).rejects.toThrow('No longer wanted.');
});

it('refuses at once a claim token that no header can carry', async ({ team, proxy }) => {
  const client = createClient({ url: proxy.url, token: team.worker.token, retrySeconds: 0 });

  const writing = client.writeOutput({ taskId: 'T-1', claimToken: '令牌', content: Buffer.from('Text.') });

  await expect(writing).rejects.toMatchObject({ code: 'invalid_input', problem: { field: 'claimToken' } });
});
