import { expect, vi } from 'vitest';
import { sharingData } from '../test/fixtures.ts';

const it = sharingData();

it('gives a later caller the result, and does not run its work', async ({ main, background, key }) => {
  const result = { memoryId: 7 };
  const laterWork = vi.fn<() => void>();

  expect(await main.once(key, () => result)).toEqual({ outcome: 'ran', result });
  expect(await background.once(key, laterWork)).toMatchObject({ outcome: 'skip', state: 'done', result });
  expect(laterWork).not.toHaveBeenCalled();
});

it('frees the key when the work throws, and tells the next run that it is the second', async ({
  main,
  key,
}) => {
  const error = new Error('The memory store is down.');

  await expect(main.once(key, () => Promise.reject(error))).rejects.toBe(error);
  expect(await main.once(key, ({ attempt }) => attempt)).toEqual({ outcome: 'ran', result: 2 });
});

it('does not count work that was stopped as done', async ({ main, key }) => {
  const stop = new AbortController();

  await expect(main.once(key, () => stop.abort(), { signal: stop.signal })).rejects.toThrow('aborted');
  expect((await main.getOnce({ key })).once.state).toBe('free');
});

it.for([
  ['is too large', 'x'.repeat(2 ** 20 + 1)],
  ['is not JSON', 1n],
] as const)(
  'throws, but does not run the work again, when its result %s',
  async ([, result], { main, key }) => {
    await expect(main.once(key, () => result)).rejects.toThrow(/limit|BigInt/);
    expect((await main.getOnce({ key })).once.state).toBe('done');
  },
);
