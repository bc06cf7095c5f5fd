import { readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createClient, isProblem, type TaskSummary } from '@claimboard/sdk';
import { describeOnBothDatabases, describeOnPostgres } from '@claimboard/tooling/test/databases';
import { ownConnection, ownFolder, ownServer } from '../support/fixtures.ts';
import { eventsAfter, outOfPlace } from '../support/history.ts';
import { textOf } from '../support/outputs.ts';
import { launchServer, type Server, type ServerOptions } from '../support/server.ts';
import { addTeam, mustClaim, times, unique } from '../support/team.ts';

async function launchFirstStart(options: ServerOptions): Promise<Server> {
  const server = await launchServer({ ...options, env: { CLAIMBOARD_ADMIN_TOKEN: '' } });
  onTestFinished(server.stop);
  return server;
}

async function expectToStartAfterKill(server: Server): Promise<void> {
  await server.restart();

  const founder = createClient({
    url: server.url,
    token: readFileSync(join(server.home, 'admin-token'), 'utf8'),
  });
  await founder.createUnit({ name: 'research' });
  expect(await eventsAfter(founder, 0)).toMatchObject([
    { revision: 1, type: 'member.created' },
    { revision: 2, type: 'unit.created' },
  ]);
}

describe('kill -9 during the first start, on SQLite', () => {
  it.for(['server.lock', 'claimboard.db', 'claimboard.db-wal', 'admin-token.tmp', 'admin-token'])(
    'as %s appears leaves data that starts, with an admin who can get in',
    async (milestone) => {
      const home = ownFolder();
      const watcher = watch(home);
      const reached = new Promise((resolve) =>
        watcher.on('change', (_, file) => file === milestone && resolve(file)),
      );
      const server = await launchFirstStart({ home });
      await reached;
      watcher.close();

      await expectToStartAfterKill(server);
    },
  );
});

describeOnPostgres('kill -9 during the first start', (newDatabase) => {
  it('halfway through the migration leaves data that starts, with an admin who can get in', async () => {
    const databaseUrl = await newDatabase();
    // The migration makes this table late, and there it must wait for our transaction.
    const blocker = await ownConnection(databaseUrl);
    await blocker.query('BEGIN; CREATE TABLE "Receipt" ()');
    const server = await launchFirstStart({ databaseUrl });
    const blocked =
      'SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))';
    await expect.poll(async () => (await blocker.query(blocked)).rowCount).toBe(1);
    await server.kill('SIGKILL');
    await blocker.query('ROLLBACK');

    await expectToStartAfterKill(server);
  });
});

describeOnBothDatabases('kill -9 under load', (newDatabase) => {
  it('loses no write that was acknowledged, three times over', async () => {
    const server = await ownServer({ databaseUrl: await newDatabase() });
    const { unit, worker, founder } = await addTeam(server);
    const impatient = createClient({ url: server.url, token: worker.token, retrySeconds: 0 });
    const acknowledged = new Map<string, TaskSummary>();
    let completions = 0;

    const workUntilKilled = async (killAt: number): Promise<void> => {
      for (;;) {
        const { task } = await impatient.createTask({ title: unique('Task'), unit });
        acknowledged.set(task.id, task);
        const hold = await mustClaim(impatient, { taskId: task.id });
        acknowledged.set(task.id, hold.task);
        acknowledged.set(task.id, (await impatient.completeTask({ ...hold.held, content: task.title })).task);
        if (++completions === killAt) server.process.kill('SIGKILL');
      }
    };
    for (const killAt of [40, 110, 200]) {
      await times(16, () =>
        expect(workUntilKilled(killAt)).rejects.toSatisfy((error) => isProblem(error, 'unavailable')),
      );
      await server.restart();
    }

    const { tasks } = await founder.listTasks({ limit: 1000 });
    const versions = new Map(tasks.map(({ id, version }) => [id, version]));
    expect([...acknowledged.values()].filter(({ id, version }) => (versions.get(id) ?? 0) < version)).toEqual(
      [],
    );
    const done = tasks.filter(({ status }) => status === 'done');
    expect(done.length).toBeGreaterThanOrEqual(completions);
    expect(done.map((task) => textOf(server, task))).toEqual(done.map(({ title }) => title));
    expect(outOfPlace(await eventsAfter(founder, 0))).toEqual([]);
  });
});
