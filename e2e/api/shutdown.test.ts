import { expect, it } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { ownServer } from '../support/fixtures.ts';
import { eventsAfter, latestRevision, openStream, takeUntil } from '../support/history.ts';
import { begin, messageFor } from '../support/http.ts';
import { textOf } from '../support/outputs.ts';
import { addTeam, times } from '../support/team.ts';
import { waitForWork } from '../support/waiting.ts';

describeOnBothDatabases('SIGTERM', (newDatabase) => {
  it('ends streams and waits in good order, and exits with 0 within 5 s despite a stalled upload', async () => {
    const server = await ownServer({ databaseUrl: await newDatabase() });
    const team = await addTeam(server);
    begin(team.worker, messageFor('writeOutput', (await team.start()).held)).write('The first half');
    const streams = await times(5, () => openStream(team.rival));
    const waits = await times(5, () => waitForWork(team.rival));
    const ended = Promise.all(streams.map((stream) => takeUntil(stream, () => false)));

    const began = performance.now();
    const exitCode = await server.kill('SIGTERM');

    expect(performance.now() - began).toBeLessThan(5000);
    expect(exitCode).toBe(0);
    expect(await ended).toEqual([[], [], [], [], []]);
    for (const { answer } of waits)
      expect(await answer).toMatchObject({ status: 200, json: { outcome: 'empty' } });
  });

  it('and a restart cost SDK clients no event, claim or call', async () => {
    const server = await ownServer({ databaseUrl: await newDatabase() });
    const team = await addTeam(server);
    const task = await team.issue();
    const after = await latestRevision(team.founder);
    const hearing = takeUntil(team.rival.events({ after }), ({ type }) => type === 'task.completed');

    const result = await team.worker.work(async () => {
      expect(await server.kill('SIGTERM')).toBe(0);
      await Promise.all([
        team.rival.commentOnTask({ taskId: task.id, body: 'Sent while down.' }),
        server.restart(),
      ]);
      return 'The report.';
    });

    expect(result).toMatchObject({ outcome: 'completed', task: { attempt: 1 } });
    expect(textOf(server, task)).toBe('The report.');
    expect((await team.founder.listComments({ taskId: task.id })).comments).toHaveLength(1);
    expect(await hearing).toEqual(await eventsAfter(team.founder, after));
  });
});
