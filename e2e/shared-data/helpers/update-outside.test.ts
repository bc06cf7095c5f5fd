import { expect } from 'vitest';
import type { Json } from '@claimboard/sdk';
import { sharingData } from '../test/fixtures.ts';

const it = sharingData();

it.for<[string, Record<'before' | 'mine' | 'theirs' | 'stored', Json>]>([
  [
    'keeps their change to another field of a nested object',
    {
      before: { home: { street: 'old', floor: 1 } },
      mine: { home: { street: 'new', floor: 1 } },
      theirs: { home: { street: 'old', floor: 2 } },
      stored: { home: { street: 'new', floor: 2 } },
    },
  ],
  [
    'keeps the deletions of both',
    { before: { fax: 1, pager: 2 }, mine: { pager: 2 }, theirs: { fax: 1 }, stored: {} },
  ],
  [
    'writes a null as a value',
    {
      before: { fax: 1 },
      mine: { fax: null },
      theirs: { fax: 1, pager: 2 },
      stored: { fax: null, pager: 2 },
    },
  ],
  [
    'replaces a list that both changed',
    { before: { files: [] }, mine: { files: ['a'] }, theirs: { files: ['b'] }, stored: { files: ['a'] } },
  ],
])('against a writer with no lock, %s', async ([, { before, mine, theirs, stored }], { main, key }) => {
  let value = before;
  const store = { read: () => value, write: (next: Json) => (value = next) };

  await main.updateOutside(key, store, () => {
    value = theirs;
    return mine;
  });

  expect(value).toEqual(stored);
});
