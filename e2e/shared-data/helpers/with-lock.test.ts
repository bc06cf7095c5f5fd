import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { sharingData } from '../test/fixtures.ts';
import { closedGate } from '../test/gate.ts';
import { locksOn, untilSomeoneWaits } from '../test/observe.ts';

const it = sharingData();

it('keeps a 1 s lease alive through work that runs for two', async ({ main, key }) => {
  const result = await main.withLock(key, ({ signal }) => sleep(2200, 'done', { signal }), {
    leaseSeconds: 1,
  });

  expect(result).toBe('done');
  expect((await main.listLockHistory({ resource: key })).locks).toMatchObject([{ outcome: 'released' }]);
});

it('releases the lock when the work throws, and throws that error', async ({ main, key }) => {
  const error = new Error('The upload failed.');

  await expect(main.withLock(key, () => Promise.reject(error))).rejects.toBe(error);
  expect(await locksOn(main, key)).toEqual([]);
});

it('aborts its signal when the lock is broken, and throws even if the work returns', async ({
  main,
  key,
  team,
}) => {
  let reason: unknown;

  const working = main.withLock(
    key,
    async ({ signal }) => {
      const aborted = once(signal, 'abort');
      const [lock] = await locksOn(main, key);
      await team.founder.breakLock({ lockId: lock!.id, reason: 'The holder has stalled.' });
      await aborted;
      reason = signal.reason;
    },
    { leaseSeconds: 2 },
  );

  await expect(working).rejects.toMatchObject({ code: 'stale_lock' });
  expect(reason).toMatchObject({ code: 'stale_lock' });
});

it('refuses the second of two callers that nest in opposite orders, and lets the first finish', async ({
  main,
  key,
}) => {
  const [phone, address] = [`${key}/phone`, `${key}/address`];
  const gate = closedGate();
  const second = main.withLock(address, () => gate.pass().then(() => main.withLock(phone, () => 'second')));
  await gate.reached;
  const first = main.withLock(phone, () => main.withLock(address, () => 'first'));
  await untilSomeoneWaits(main, address);

  gate.open();

  await expect(second).rejects.toMatchObject({ code: 'deadlock' });
  expect(await first).toBe('first');
});

it('refuses to wait for a lock that it is inside of', async ({ main, key }) => {
  const nested = main.withLock(key, () => main.withLock(key, () => 'inner'));

  await expect(nested).rejects.toMatchObject({ code: 'deadlock' });
});

it('lets update write under the outer of two nested locks, and under the inner', async ({ main, key }) => {
  const [phone, address] = [`${key}/phone`, `${key}/address`];
  const fenceOf = async (record: string) =>
    (await main.listRecordVersions({ key: record })).versions[0]?.fence;

  const fences = await main.withLock(phone, (outer) =>
    main.withLock(address, async (inner) => {
      await main.update(phone, () => 'new phone');
      await main.update(address, () => 'new address');
      return [outer.fence, inner.fence];
    }),
  );

  expect([await fenceOf(phone), await fenceOf(address)]).toEqual(fences);
});

it('ties the lock to the claim inside work, so that it ends when the task is reassigned', async ({
  main,
  key,
  team,
}) => {
  const { id: taskId } = await team.issue();

  await main.work(() => main.withLock(key, () => team.handOver(taskId)).then(() => 'Late work.'));

  expect((await main.listLockHistory({ resource: key })).locks).toMatchObject([
    { taskId, outcome: 'claim_ended' },
  ]);
});

it("lets update write the task's own resources inside work, with or without a lock inside them", async ({
  main,
  key,
  team,
}) => {
  const { id: taskId } = await team.issue({ resources: [key] });
  const addOne = () => main.update<number>(key, (count = 0) => count + 1, { waitSeconds: 0 });

  const result = await main.work(async () => {
    await addOne();
    await main.withLock(key, addOne);
    return 'The report.';
  });

  expect(result).toMatchObject({ outcome: 'completed' });
  expect((await main.listRecordVersions({ key })).versions).toMatchObject([
    { value: 2, taskId },
    { value: 1, taskId },
  ]);
});
