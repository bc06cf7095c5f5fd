import { expect, onTestFinished, test, vi } from 'vitest';
import { inSteps, type ChannelRow, type Command, type TableChanges } from '@claimboard/core';
import { describeOnPostgres, type NewDatabase } from '@claimboard/tooling/test/databases';
import { openDatabase } from '../database/open.ts';
import { isOutage } from '../database/outage.ts';
import { StatementNames } from '../database/statement-names.ts';
import { Assumption } from '../lane/assumption.ts';
import { Lane } from '../lane/lane.ts';
import { readSettings } from '../settings.ts';
import { temporaryFolder } from './company.ts';
import { setUp } from './steps.ts';

/** Two servers' connections. The server's own clock stands still, so what it assumes never grows old. */
async function openRivals(newDatabase: NewDatabase) {
  const env = { CLAIMBOARD_HOME: temporaryFolder(), CLAIMBOARD_DATABASE_URL: await newDatabase() };
  const [database, other] = [await openDatabase(readSettings(env)), await openDatabase(readSettings(env))];
  for (const { close } of [database, other]) onTestFinished(close);
  vi.spyOn(performance, 'now').mockReturnValue(0);

  const seen = {
    locks: 0,
    read: vi.fn(database.read),
    beforeCommit: async (): Promise<unknown> => undefined,
  };
  const lane = new Lane({
    ...database,
    read: seen.read,
    begin: () => (seen.locks++, database.begin()),
    async commitIfAsAssumed(changes, assumed) {
      await seen.beforeCommit();
      return database.commitIfAsAssumed!(changes, { ...assumed, latest: assumed.latest + 60_000 });
    },
  });
  await Promise.all(setUp.map((command) => lane.submit(command)));
  seen.locks = 0;
  const title = async () => (await other.prisma.unit.findUniqueOrThrow({ where: { key: 'u0' } })).title;
  return { database, other, lane, rival: new Lane(other), seen, title };
}

const append = (text: string): Command => ({
  run({ state }) {
    const unit = state.get('Unit', 'u0')!;
    state.put('Unit', { ...unit, title: unit.title + text });
  },
});

function receipts(...keys: string[]): TableChanges[] {
  const inserts = keys.map((key) => ({ key, fingerprint: '', reply: '', expiresAt: 0 }));
  return [{ table: 'Receipt', inserts, updates: [], deletes: [] }];
}

describeOnPostgres('A batch that takes no lock', (newDatabase) => {
  test('commits while its server is alone, and runs again with the lock once a rival has written', async () => {
    const { lane, rival, seen, title } = await openRivals(newDatabase);
    await lane.submit(append(' alone'));
    expect(seen.locks).toBe(0);

    seen.beforeCommit = () => rival.submit(append(' rival'));
    await lane.submit(append(' overtaken'));
    await lane.submit(append(' wary'));
    expect([await title(), seen.locks]).toEqual(['u0 alone rival overtaken wary', 2]);
  });

  test('gives no refusal that a rival has outdated', async () => {
    const { lane, rival } = await openRivals(newDatabase);
    await rival.submit(append(' open'));
    const ifOpen: Command = {
      run({ state }) {
        if (!state.get('Unit', 'u0')!.title.endsWith('open')) throw new Error('Closed');
        return 'entered';
      },
    };
    expect(await lane.submit(ifOpen)).toBe('entered');
  });

  test('writes nothing if its time is wrong, or the channel is held or differs', async () => {
    const { database, other } = await openRivals(newDatabase);
    const { channel, now } = await database.peek();
    const right = { channel, earliest: now, latest: now + 60_000 };
    const attempt = (key: string, assumed = {}) =>
      database.commitIfAsAssumed!(receipts(key), { ...right, ...assumed });

    expect(await attempt('early', { earliest: now + 50_000 })).toBeUndefined();
    expect(await attempt('late', { earliest: 0, latest: now - 1 })).toBeUndefined();
    expect(await attempt('restored', { channel: { ...channel, instance: 'other' } })).toBeUndefined();
    await other.begin();
    expect(await attempt('held')).toBeUndefined();
    await other.commit([]);
    expect(await attempt('right')).toBeGreaterThanOrEqual(now);
    expect((await other.prisma.receipt.findMany()).map(({ key }) => key)).toEqual(['right']);
  });

  test('runs with the lock when it has several steps, or too many rows for one statement', async () => {
    const { lane, other, seen } = await openRivals(newDatabase);
    expect(
      await lane.submit({
        run: () =>
          inSteps(
            [1],
            () => [],
            (some) => some,
          ),
      }),
    ).toEqual([1]);
    await lane.submit({
      run({ state }) {
        for (let serial = 0; serial <= 1000; serial++)
          state.put('Receipt', { key: `${serial}`, fingerprint: '', reply: '', expiresAt: 0 });
      },
    });
    expect([seen.locks, await other.prisma.receipt.count()]).toEqual([2, 1001]);
  });

  test('counts a lost connection as an outage, though its caller is spared the error', async () => {
    const { lane, database, seen } = await openRivals(newDatabase);
    const upSince = async () => lane.contact.made(await database.peek()).upSince;
    const before = await upSince();
    seen.read.mockRejectedValueOnce(new Error('Connection terminated, as it had hung'));
    expect(await lane.submit({ run: ({ state }) => state.get('Receipt', 'none') })).toBeNull();
    expect(await upSince()).toBeGreaterThan(before);
  });

  test('is sent before the last one is answered, and its failure does not touch that one', async () => {
    const { lane, seen } = await openRivals(newDatabase);
    const order: string[] = [];
    let second: Promise<unknown> | undefined;
    seen.beforeCommit = async () => {
      order.push('sent');
      if (second) throw new Error('The disk is full');
      second = lane.submit(append(' second')).catch(() => 'failed');
    };
    await lane.submit(append(' first')).then(() => order.push('answered'));
    expect([order, await second]).toEqual([['sent', 'sent', 'answered'], 'failed']);
  });
});

test('The assumed time never lags by a slow commit, and is not trusted for long', () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const channel = { commits: 1 } as ChannelRow;
  const assumption = new Assumption();
  assumption.noteRead({ channel, now: 5000 });
  clock.mockReturnValue(300);
  assumption.noteCommit(channel);
  assumption.noteTime(5001);
  const assumed = assumption.current!;
  expect(assumption.toCheck(assumed)).toEqual({ channel, earliest: 5300, latest: 5400 });

  clock.mockReturnValue(7000);
  expect([assumption.toCheck(assumed).latest, assumption.current]).toEqual([6400, undefined]);
});

test('Only statements that come back are kept prepared, and only so many', () => {
  const names = new StatementNames();
  const given = Array.from({ length: 3000 }, (_, use) => names.nameOf(`SELECT ${Math.floor(use / 3)}`));
  expect(given.slice(0, 3)).toEqual([undefined, undefined, 'lane_0']);
  expect(new Set(given.filter(Boolean)).size).toBe(120);
  expect(names.nameOf('SELECT 0')).toBe('lane_0');
});

test.each(['53300', '57P03', 'ENOTFOUND', 'EHOSTUNREACH'])('The code %s is an outage', (code) => {
  expect(isOutage(Object.assign(new Error('Failed'), { code }))).toBe(true);
});
