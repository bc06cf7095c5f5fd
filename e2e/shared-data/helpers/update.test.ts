import { expect, vi } from 'vitest';
import { sharingData } from '../test/fixtures.ts';
import { valueOf } from '../test/observe.ts';

const it = sharingData();

it("keeps trying while the record is locked by someone else, and builds on that holder's write", async ({
  main,
  key,
  team,
}) => {
  const { lock } = await team.rival.acquireLock({ resources: [key] });
  const addOne = vi.fn((count: number = 0) => count + 1);
  const updating = main.update<number>(key, addOne);
  await expect.poll(() => addOne.mock.calls.length).toBeGreaterThan(1);

  await team.rival.putRecord({ key, value: 10, ifVersion: 0, lockToken: lock.token });
  await team.rival.releaseLock({ lockToken: lock.token });

  expect(await updating).toMatchObject({ value: 11 });
});

it('gives up with the conflict when its time is over', async ({ main, background, key }) => {
  const overtaken = () => background.update(key, () => 'theirs').then(() => 'mine');

  await expect(main.update(key, overtaken, { waitSeconds: 0 })).rejects.toMatchObject({
    code: 'version_conflict',
  });
  expect(await valueOf(main, key)).toBe('theirs');
});

it('needs no waiting time and no second change to write under an outer lock', async ({ main, key }) => {
  const phone = `${key}/phone`;
  const change = vi.fn(() => 'new phone');

  await main.withLock(phone, () =>
    main.withLock(`${key}/address`, () => main.update(phone, change, { waitSeconds: 0 })),
  );

  expect(await valueOf(main, phone)).toBe('new phone');
  expect(change).toHaveBeenCalledOnce();
});

it("does not wait for the caller's own shared lock", async ({ main, key }) => {
  const change = vi.fn(() => 'new phone');

  const writing = main.withLock(key, () => main.update(key, change), { mode: 'shared' });

  await expect(writing).rejects.toMatchObject({ code: 'locked' });
  expect(change).toHaveBeenCalledOnce();
});

it('writes nothing once an outer lock is lost, though the inner one is live', async ({ main, key }) => {
  const phone = `${key}/phone`;

  const writing = main.withLock(phone, async ({ token }) => {
    await main.releaseLock({ lockToken: token });
    await main.withLock(`${key}/address`, () => main.update(phone, () => 'new phone'));
  });

  await expect(writing).rejects.toMatchObject({ code: 'stale_lock' });
  await expect(valueOf(main, phone)).rejects.toMatchObject({ code: 'not_found' });
});
