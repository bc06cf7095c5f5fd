import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import type { Sent } from '@claimboard/contract';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { backUp } from '../backup/back-up.ts';
import { restore } from '../backup/restore.ts';
import { newFile } from './backup/installation.ts';
import { openCompany, refusal } from './company.ts';

type Company = Awaited<ReturnType<typeof openCompany>>;

function finder({ founder }: Company) {
  return async (q: string, filter: Sent<'listTasks'> = {}) =>
    (await founder.listTasks({ q, ...filter })).tasks.map(({ id }) => id).join(' ');
}

/** Search also works with no index, only slowly, so a test must see that there is one. */
function countIndexed({ settings }: Company, table = 'Grams') {
  const store = new Sqlite(join(settings.home, 'digests/search/digest.db'), { readonly: true });
  using _closing = { [Symbol.dispose]: () => store.close() };
  return store.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
}

describeOnBothDatabases('Search', (newDatabase) => {
  test('finds any piece of a text, in any width and case, and follows an edit', async () => {
    const company = await openCompany(newDatabase);
    await company.issue({ title: '整理 Q3 竞品周报', body: '重点看定价，附上𠮷野家的"菜单"', key: 'crm/7' });
    await company.issue({ title: 'Ｗｅｅｋｌｙ report on T-1', unit: 'sales' });
    await company.issue({ title: '品牌 abc bcd 竞争' });
    const find = finder(company);
    const expected = {
      竞: 'T-3 T-1',
      竞品: 'T-1',
      报: 'T-1',
      竞品周报: 'T-1',
      '周报　定价': 'T-1',
      ｑ３竞品: 'T-1',
      '价,附': 'T-1',
      𠮷: 'T-1',
      '"菜单"': 'T-1',
      'CRM/7': 'T-1',
      'REPORT weekly': 'T-2',
      eek: 'T-2',
      争: 'T-3',
      'Ｔ－１': 'T-1 T-2',
      abcd: '',
      '周报 品牌': '',
      'a* OR NOT': '',
    };
    for (const [q, ids] of Object.entries(expected)) expect([q, await find(q)]).toEqual([q, ids]);
    expect(countIndexed(company)).toBe(3);
    expect(await find('t-1', { unit: 'sales' })).toBe('T-2');
    expect(await find('竞', { status: 'pending' })).toBe('T-3 T-1');
    expect(await find('竞', { status: 'done' })).toBe('');
    expect(
      await find(Array.from({ length: 250 }, (_, index) => String.fromCharCode(0x4e00 + index)).join(' ')),
    ).toBe('');

    const first = await company.founder.listTasks({ q: 'T-1', limit: 1 });
    expect(await find('T-1', { cursor: first.nextCursor! })).toBe('T-2');

    await company.founder.updateTask({ taskId: 'T-1', title: '整理月报' });
    expect([await find('月报'), await find('周报')]).toEqual(['T-1', '']);
  });

  test('pages through more matches than one query reads, and outlives its index', async () => {
    const company = await openCompany(newDatabase);
    const tasks = Array.from({ length: 450 }, (_, index) => ({
      title: `客户 ${index}`,
      unit: index < 2 ? 'sales' : 'research',
    }));
    await company.founder.createTasks({ tasks });
    const find = finder(company);
    expect(await find('客户', { unit: 'sales' })).toBe('T-2 T-1');
    const { nextCursor } = await company.founder.listTasks({ q: '客', status: 'pending', limit: 447 });
    expect(await find('客', { status: 'pending', cursor: nextCursor! })).toBe('T-3 T-2 T-1');

    // Each of these two has the whole of a query's matches before it.
    const byDispatcher = { title: '客户 甲', unit: 'sales' };
    await company.dispatcher.createTask(byDispatcher);
    for (const round of [1, 2]) {
      const more = tasks.map(({ title }) => ({ title: `${title} 第 ${round} 轮`, unit: 'research' }));
      await company.founder.createTasks({ tasks: more });
      if (round === 1) await company.dispatcher.createTask({ ...byDispatcher, title: '客户 乙' });
    }
    expect(await find('客户', { issuer: 'dispatch' })).toBe('T-902 T-451');
    await company.founder.cancelTask({ taskId: 'T-451', reason: 'Not needed.' });
    expect(await find('客户', { status: 'cancelled' })).toBe('T-451');
    expect(await find('客户', { unit: 'sales' })).toBe('T-902 T-451 T-2 T-1');

    const folder = join(company.settings.home, 'digests');
    for (const meanwhile of [
      () => rmSync(folder, { recursive: true }),
      () => writeFileSync(join(folder, 'search/digest.db'), 'Not a database. '.repeat(100)),
    ]) {
      await company.restart({ meanwhile });
      expect(await find('户449')).toBe('T-1352 T-901 T-450');
      await expect.poll(() => countIndexed(company), { timeout: 20_000 }).toBe(1352);
    }
  });
});

describeOnBothDatabases('A list by issuer or owner', (newDatabase) => {
  test('is the same before the index has heard of a change and after', async () => {
    const company = await openCompany(newDatabase);
    const { founder, dispatcher, first, issue } = company;
    await issue({ assignee: 'research-2' });
    await dispatcher.createTask({ title: 'Call the bank', unit: 'sales' });
    await issue();
    await issue();
    const crowd = Array.from({ length: 450 }, (_, index) => ({ title: `Lead ${index}`, unit: 'sales' }));
    await founder.createTasks({ tasks: crowd });
    const list = async (filter: Sent<'listTasks'>) =>
      (await founder.listTasks({ limit: 3, ...filter })).tasks.map(({ id }) => id).join(' ');
    // A search waits for the index, and a list does not.
    const digest = () => founder.listTasks({ q: 'lead' });
    await digest();
    expect(countIndexed(company, 'Parties')).toBe(454);

    await first.claimTask({ taskId: 'T-3' });
    await founder.reassignTask({ taskId: 'T-4', assignee: 'research-2', reason: 'A better fit.' });
    await founder.reassignTask({ taskId: 'T-1', assignee: 'research-1', reason: 'A better fit.' });
    await founder.reassignTask({ taskId: 'T-5', unit: 'research', reason: 'A better fit.' });
    await dispatcher.createTask({ title: 'Call the landlord', unit: 'research', assignee: 'research-2' });
    const expected: [Sent<'listTasks'>, string][] = [
      [{ owner: 'Research-1' }, 'T-3 T-1'],
      [{ owner: 'research-2' }, 'T-455 T-4'],
      [{ owner: 'research' }, 'T-5'],
      [{ owner: 'sales' }, 'T-454 T-453 T-452'],
      [{ owner: 'sales-1' }, ''],
      [{ issuer: 'DISPATCH' }, 'T-455 T-2'],
      [{ issuer: 'dispatch', owner: 'sales' }, 'T-2'],
      [{ issuer: 'founder', owner: 'research-2' }, 'T-4'],
      [{ issuer: 'founder', cursor: (await founder.listTasks({ limit: 451 })).nextCursor! }, 'T-4 T-3 T-1'],
    ];
    for (const meanwhile of [() => undefined, digest]) {
      await meanwhile();
      for (const [filter, ids] of expected) expect([filter, await list(filter)]).toEqual([filter, ids]);
    }
  });

  test('holds up when a member has hundreds of tasks, and as many have just moved', async () => {
    const { founder, first } = await openCompany(newDatabase);
    const tasks = ['research-1', 'research-2'].flatMap((assignee) =>
      Array.from({ length: 390 }, (_, index) => ({ title: `Lead ${index}`, unit: 'research', assignee })),
    );
    await founder.createTasks({ tasks });
    await Promise.all(Array.from({ length: 390 }, () => first.claimTask()));
    await founder.listTasks({ q: 'lead' });
    await founder.revokeMember({ name: 'research-2' });
    expect((await founder.listTasks({ owner: 'research-1', limit: 1 })).tasks).toMatchObject([
      { id: 'T-390' },
    ]);
  });

  test('trusts no index from before a restore, and does without one that cannot be read', async () => {
    const { settings, founder, issue, restart } = await openCompany(newDatabase);
    const changeIndex = (sql: string) =>
      new Sqlite(join(settings.home, 'digests/search/digest.db')).exec(sql).close();
    const owned = async () => (await founder.listTasks({ owner: 'research' })).tasks;
    const digest = () => founder.listTasks({ q: 'any' });
    await issue();
    await digest();
    const backup = newFile();
    await backUp(settings, backup);
    // An index that lags takes each task as it is by then, so it can know of a move after its mark.
    changeIndex(`UPDATE Parties SET owner = 'sales'`);
    await restart({ meanwhile: () => restore(settings, backup, { replace: true }) });
    await digest();
    expect(await owned()).toMatchObject([{ id: 'T-1' }]);

    changeIndex('DROP TABLE Parties');
    expect(await owned()).toMatchObject([{ id: 'T-1' }]);
  });
});

describeOnBothDatabases('Activity', (newDatabase) => {
  test('is newest first, filtered and paged, with no heartbeat and no drill', async () => {
    const { founder, first, issue } = await openCompany(newDatabase);
    await issue({ title: 'Size the market' });
    await issue({ unit: 'sales' });
    await first.heartbeatTask({ ...(await first.take()).held, leaseSeconds: 900 });
    await first.lock(['site']);
    await founder.runDrill();
    const types = async (filter: Sent<'listActivity'>) =>
      (await founder.listActivity(filter)).events.map(({ type, taskId }) => `${type} ${taskId ?? ''}`.trim());

    expect(await types({ limit: 2 })).toEqual(['lock.acquired', 'task.claimed T-1']);
    expect(await types({ actor: 'Research-1', topic: 'task' })).toEqual(['task.claimed T-1']);
    expect(await types({ unit: 'SALES', topic: 'task' })).toEqual(['task.created T-2']);
    const page = await founder.listActivity({ taskId: 'T-1', limit: 1 });
    expect(page.events).toMatchObject([{ taskTitle: 'Size the market' }]);
    expect(await types({ taskId: 'T-1', cursor: page.nextCursor! })).toEqual(['task.created T-1']);
    expect(await refusal(founder.listActivity({ actor: 'nobody' }))).toMatchObject({ code: 'not_found' });
  });
});
