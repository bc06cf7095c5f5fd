import assert from 'node:assert/strict';
import type { Sent } from '@claimboard/contract';
import { UNIT } from '../company.ts';
import { RAREST } from './copies.ts';
import { COMMONEST } from './fill-past.ts';
import type { Installation } from './installations.ts';

/** Throws unless it finds what it should. */
export type Read = (installation: Installation) => Promise<void>;

const PAGE = 10;

function listing(filter: Sent<'listTasks'>, expected: number): Read {
  return async ({ company }) =>
    assert.equal((await company.admin.listTasks({ ...filter, limit: PAGE })).tasks.length, expected);
}

export const READS: Record<string, Read> = {
  'List: the newest': listing({}, PAGE),
  'List: the queue': listing({ unit: UNIT, status: 'pending' }, PAGE),
  'List: the done': listing({ unit: UNIT, status: 'done' }, PAGE),
  'List: a status that none has': listing({ status: 'cancelled' }, 0),
  'List: a unit that has none': listing({ unit: 'idle' }, 0),
  'List: an issuer who has none': listing({ issuer: `${UNIT}-1` }, 0),
  'List: an owner who has none': listing({ owner: `${UNIT}-1` }, 0),
  'Search: one character, in the oldest task': listing({ q: RAREST }, 1),
  'Search: common words, among the done': listing({ q: COMMONEST, unit: UNIT, status: 'done' }, PAGE),
  'Search: a rare and a common word': listing({ q: `${RAREST} ${COMMONEST}` }, 1),
  'Search: in none': listing({ q: 'zebra' }, 0),
  'Search: common words, in a unit that has none': listing({ q: COMMONEST, unit: 'idle' }, 0),
  'Search: common words, by an issuer who has none': listing({ q: COMMONEST, issuer: `${UNIT}-1` }, 0),
  "The board's read": async ({ company }) => assert.equal((await company.admin.getBoard()).lanes.length, 2),
  Activity: async ({ company }) =>
    assert.equal((await company.admin.listActivity({ limit: PAGE })).events.length, PAGE),
  'Figures of a year': async ({ company, finished }) =>
    assert((await company.admin.getFigures({ days: 365 })).total.completed >= finished),
};
