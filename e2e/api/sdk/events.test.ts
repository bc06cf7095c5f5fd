import { expect } from 'vitest';
import { sharingServer } from '../../support/fixtures.ts';
import { eventsAfter, latestRevision, takeUntil } from '../../support/history.ts';
import { startProxy } from '../../support/proxy.ts';
import { at } from '../../support/team.ts';

const it = sharingServer();

it('resumes where it was each time that its connection is cut', async ({ server, team }) => {
  const proxy = await startProxy(server);
  const after = await latestRevision(team.founder);
  const connections: boolean[] = [];
  const events = at(proxy, team.rival).events({ after, onConnection: (isUp) => connections.push(isUp) });
  const hearing = takeUntil(events, (_, count) => count === 6);

  for (let cuts = 0; cuts < 3; cuts++) {
    await expect.poll(() => connections.filter(Boolean)).toHaveLength(cuts + 1);
    await team.issue({ title: `Before cut ${cuts} 前` });
    proxy.cutConnections();
    await team.issue({ title: `After cut ${cuts} 后` });
  }

  expect(await hearing).toEqual(await eventsAfter(team.founder, after));
  expect(connections).toEqual([true, false, true, false, true, false, true]);
});

it('misses nothing when it starts from now and is cut before its first event', async ({ server, team }) => {
  const proxy = await startProxy(server);
  let isUp = false;
  const hearing = takeUntil(
    at(proxy, team.rival).events({ onConnection: (now) => (isUp = now) }),
    () => true,
  );
  await expect.poll(() => isUp).toBe(true);

  proxy.cutConnections();
  const { id } = await team.issue();

  expect(await hearing).toMatchObject([{ type: 'task.created', taskId: id }]);
});

it('ends quietly when its signal aborts', async ({ team }) => {
  const stop = new AbortController();
  const events = team.rival.events({ signal: stop.signal, onConnection: () => stop.abort() });

  expect(await takeUntil(events, () => true)).toEqual([]);
});

it('throws, and does not reconnect for ever, once its member is revoked', async ({ team }) => {
  const events = team.rival.events({ after: 0 });
  await events.next();

  await team.founder.revokeMember({ name: team.rival.name });

  await expect(takeUntil(events, () => false)).rejects.toMatchObject({ code: 'unauthenticated' });
});
