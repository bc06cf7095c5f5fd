import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { queueHead } from '@claimboard/core';
import { describeOnBothDatabases, describeOnPostgres } from '@claimboard/tooling/test/databases';
import { outputsBetween } from '../comparison/stored-texts.ts';
import { openDatabase, sqlitePath } from '../database/open.ts';
import { frontSql } from '../database/sql.ts';
import { readSettings } from '../settings.ts';
import { openCompany, temporaryFolder } from './company.ts';

describeOnBothDatabases('A claim', (newDatabase) => {
  test('reads the front of its queue from the index, and passes no waiting task', async () => {
    const url = await newDatabase();
    const database = await openDatabase(
      readSettings({ CLAIMBOARD_HOME: temporaryFolder(), CLAIMBOARD_DATABASE_URL: url }),
    );
    await using _closing = { [Symbol.asyncDispose]: () => database.close() };
    for (const args of [
      ['u', null, null],
      ['u', 'member', null],
      ['u', null, 'kind'],
    ]) {
      const { sql, parameters } = frontSql({ query: queueHead, args, limit: 1 }, (position) =>
        url ? `$${position}` : '?',
      );
      const plan = await database.prisma.$queryRawUnsafe<object[]>(
        `EXPLAIN ${url ? '' : 'QUERY PLAN'} ${sql}`,
        ...parameters,
      );
      const text = plan.flatMap(Object.values).join('\n');
      expect(text).toContain('Task_claimable');
      expect(text).not.toMatch(/Sort|Filter|TEMP B-TREE/);
    }
  });
});

describeOnPostgres('The comparer of outputs', (newDatabase) => {
  test('reads a page of a long past, and not the past', async () => {
    const { settings, first, issue } = await openCompany(newDatabase);
    await issue();
    await first.completeTask({ ...(await first.take()).held, content: 'Done.' });
    const { prisma, close } = await openDatabase(settings);
    onTestFinished(close);
    for (const table of ['Task', 'OutputVersion']) {
      const numbers = ['id', 'taskId', 'contentId', 'outputContentId', 'version'].map(
        (name) => `'${name}', n`,
      );
      await prisma.$executeRawUnsafe(`INSERT INTO "${table}" SELECT copy.* FROM "${table}" AS real,
        generate_series(1001, 4000) AS n, jsonb_populate_record(real, jsonb_build_object(${numbers.join()})) AS copy`);
      await prisma.$executeRawUnsafe(`ANALYZE "${table}"`);
    }

    let sql = '';
    const noting = { $queryRawUnsafe: (text: string) => prisma.$queryRawUnsafe((sql = text)) };
    expect(await outputsBetween(noting as typeof prisma, 1000, 4000, 100)).toHaveLength(100);
    const plan = JSON.stringify(await prisma.$queryRawUnsafe(`EXPLAIN ANALYZE ${sql}`));
    const rowsRead = [...plan.matchAll(/rows=([\d.]+) loops=(\d+)/g)].map(
      ([, rows, loops]) => +rows! * +loops!,
    );
    expect(Math.max(...rowsRead)).toBe(100);
  });
});

test('On SQLite, a filtered list looks for its few tasks in an index, and never sorts the finished ones', async () => {
  const { founder, issue, settings } = await openCompany(async () => undefined);
  const parent = await issue();
  const store = new Sqlite(sqlitePath(settings.home), { readonly: true });
  using _closing = { [Symbol.dispose]: () => store.close() };
  const statements: Sqlite.Statement = Object.getPrototypeOf(store.prepare('SELECT 1'));
  const bind = vi.spyOn(statements, 'bind');
  onTestFinished(() => bind.mockRestore());

  for (const filter of [
    { unit: 'research' },
    { unit: 'research', status: 'done' },
    { status: 'done' },
    { status: 'cancelled' },
    { status: 'in_progress' },
    { status: 'pending', q: 'task' },
    { waitingOn: 'resources' },
    { waitingOn: 'dependencies' },
    { overdue: true },
    { parent },
  ] as const) {
    bind.mockClear();
    await founder.listTasks(filter);
    const plans = (bind.mock.contexts as Sqlite.Statement[])
      .map(({ source }, index) => ({ source, parameters: bind.mock.calls[index]! }))
      .filter(({ source }) => source.startsWith('SELECT `main`.`Task`.`id` FROM'))
      .map(({ source, parameters }) =>
        JSON.stringify(store.prepare(`EXPLAIN QUERY PLAN ${source}`).all(...parameters)),
      );
    expect(plans, JSON.stringify(filter)).not.toEqual([]);
    for (const plan of plans) {
      expect.soft(plan, JSON.stringify(filter)).toContain('INDEX Task_');
      expect.soft(plan, JSON.stringify(filter)).not.toMatch(/Task_done.*TEMP B-TREE/);
    }
  }
});
