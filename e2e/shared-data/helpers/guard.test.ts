import { expect } from 'vitest';
import type { Client } from '@claimboard/sdk';
import { EMPLOYEE } from '../test/employee.ts';
import { sharingData } from '../test/fixtures.ts';
import { valueOf } from '../test/observe.ts';

const it = sharingData();

const PATCH = { phone: 'new phone' };
const SOURCE = 'conversation/7/turn/3';

// Each row also has the traits of those below it, which must not win.
const SITUATIONS = [
  { pattern: 'once', situation: { idempotent: true, severalWriters: true, bursts: true }, leases: ['once'] },
  { pattern: 'lock_and_cas', situation: { severalWriters: true, bursts: true }, leases: ['lock'] },
  { pattern: 'edits', situation: { bursts: true }, leases: ['edits'] },
  { pattern: 'cas', situation: {}, leases: [] },
];

async function leasesUsed(reader: Client, key: string): Promise<string[]> {
  const { keys } = await reader.listOnce({ q: key });
  const { locks } = await reader.listLockHistory({ resource: key });
  return [...keys.map(({ run }) => run), ...locks].map(({ kind }) => kind);
}

it.for(SITUATIONS)(
  'changes a record under $pattern where the API advises it',
  async ({ pattern, situation, leases }, { main, key }) => {
    expect(await main.getAdvice(situation)).toMatchObject({ pattern });

    expect(await main.guard({ key, source: SOURCE, ...situation }, PATCH)).toEqual({
      pattern,
      outcome: 'applied',
    });
    expect(await valueOf(main, key)).toEqual(PATCH);
    expect(await leasesUsed(main, key)).toEqual(leases);
  },
);

it.for(SITUATIONS)(
  'changes an outside system under $pattern with one write',
  async ({ pattern, situation }, { main, key, hr }) => {
    const result = await main.guard({ key, source: SOURCE, store: hr.store, ...situation }, PATCH);

    expect(result).toEqual({ pattern, outcome: 'applied' });
    expect(hr.stored()).toEqual({ ...EMPLOYEE, ...PATCH });
    expect(hr.calls.writes).toBe(1);
  },
);

it('skips idempotent work from the same source, and not from another', async ({ main, key }) => {
  const addOne = (source: string) =>
    main.guard<number>({ key, source, idempotent: true }, (count = 0) => count + 1);
  await addOne('turn/3');

  expect(await addOne('turn/3')).toMatchObject({ outcome: 'skipped' });
  expect(await addOne('turn/4')).toMatchObject({ outcome: 'applied' });
  expect(await valueOf(main, key)).toBe(2);
});

it.for([
  ['idempotent work with no source', { idempotent: true }, 'source'],
  ['a function for a burst', { bursts: true }, 'merge patch'],
] as const)('refuses %s', async ([, situation, reason], { main, key }) => {
  await expect(main.guard({ key, ...situation }, () => PATCH)).rejects.toMatchObject({
    code: 'invalid_input',
    message: expect.stringContaining(reason),
  });
});
