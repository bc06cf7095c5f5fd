import { expect, onTestFinished, test, vi } from 'vitest';
import { CHANNEL_ID, type Command, type TableChanges } from '@claimboard/core';
import { describeOnPostgres, type NewDatabase } from '@claimboard/tooling/test/databases';
import { openDatabase } from '../database/open.ts';
import { Lane } from '../lane/lane.ts';
import { readSettings } from '../settings.ts';
import { temporaryFolder } from './company.ts';
import { setUp } from './steps.ts';

/** Two servers' connections. The server's own clock stands still, so what it assumes never grows old. */
async function openRivals(newDatabase: NewDatabase) {
  const env = { CLAIMBOARD_HOME: temporaryFolder(), CLAIMBOARD_DATABASE_URL: await newDatabase() };
  const [database, other] = [await openDatabase(readSettings(env)), await openDatabase(readSettings(env))];
  for (const { close } of [database, other]) onTestFinished(close);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());

  const seen = { locks: 0, beforeCommit: async (): Promise<unknown> => undefined };
  const lane = new Lane({
    ...database,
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

  test('goes on past the most statements that a connection keeps prepared', async () => {
    const { database } = await openRivals(newDatabase);
    for (let serial = 0; serial < 200; serial++) {
      const query = { table: 'Channel', by: ['id'], where: [['instance', '<>', `${serial % 190}`]] } as const;
      expect(await database.read([{ query, values: [CHANNEL_ID] }])).toMatchObject([[{ id: CHANNEL_ID }]]);
    }
  });
});
