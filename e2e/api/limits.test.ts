import { statSync } from 'node:fs';
import { expect, it as test } from 'vitest';
import { describeOnBothDatabases, describeOnPostgres } from '@claimboard/tooling/test/databases';
import { ownConnection, ownServer, sharingServer } from '../support/fixtures.ts';
import {
  answerTo,
  begin,
  call,
  messageFor,
  refusal,
  send,
  type Answer,
  type Fields,
} from '../support/http.ts';
import { fileOf } from '../support/outputs.ts';
import { addTeam, type Team } from '../support/team.ts';

// The figures are written out, so that a change to the product's own table of limits is noticed.
const MIB = 1024 * 1024;

interface Limit {
  what: string;
  most: number;
  /** How the refusal names it. */
  named: string;
  status: 400 | 413;
  attempt: (size: number, team: Team) => Promise<Answer>;
}

/** Mostly three bytes to a character, so that a limit which counted characters would let too much in. */
function ofBytes(size: number): string {
  return '文'.repeat(Math.floor(size / 3)) + 'x'.repeat(size % 3);
}

function issue({ worker, unit }: Team, fields: Fields): Promise<Answer> {
  return call(worker, 'createTask', { title: 'Count', unit, ...fields });
}

async function claim(team: Team, fields: Fields): Promise<Answer> {
  await team.issue();
  return call(team.worker, 'claimTask', fields);
}

const LIMITS: Limit[] = [
  {
    what: 'a title',
    most: 500,
    named: '500 characters',
    status: 400,
    attempt: (size, team) => issue(team, { title: '😀'.repeat(size) }),
  },
  {
    what: 'a body',
    most: MIB,
    named: '1 MiB',
    status: 413,
    attempt: (size, team) => issue(team, { body: ofBytes(size) }),
  },
  {
    what: 'a comment',
    most: MIB,
    named: '1 MiB',
    status: 413,
    attempt: async (size, team) =>
      call(team.worker, 'commentOnTask', { taskId: (await team.issue()).id, body: '\u0001'.repeat(size) }),
  },
  {
    what: 'a name',
    most: 512,
    named: '512 bytes',
    status: 400,
    attempt: (size, team) => issue(team, { key: ofBytes(size) }),
  },
  {
    what: 'an Idempotency-Key',
    most: 512,
    named: '512 bytes',
    status: 400,
    attempt: (size, team) => call(team.worker, 'claimTask', {}, 'k'.repeat(size)),
  },
  {
    what: "a unit's name",
    most: 255,
    named: '255 bytes',
    status: 400,
    attempt: (size, team) => call(team.founder, 'createUnit', { name: ofBytes(size) }),
  },
  {
    what: 'a path segment',
    most: 255,
    named: '255 bytes',
    status: 400,
    async attempt(size, team) {
      const issued = await issue(team, { outputPath: `${team.unit}/${ofBytes(size)}` });
      if (issued.status === 201) await team.worker.work(() => 'The longest name fits on the disk.');
      return issued;
    },
  },
  {
    what: 'a page',
    most: 1000,
    named: '1000',
    status: 400,
    attempt: (limit, team) => call(team.worker, 'listTasks', { limit }),
  },
  {
    what: 'a bulk call',
    most: 1000,
    named: '1000 items',
    status: 400,
    attempt: (size, { worker, unit }) =>
      call(worker, 'createTasks', { tasks: Array(size).fill({ title: 'Count', unit }) }),
  },
  {
    what: 'a lease',
    most: 86_400,
    named: 'from 1 to 86400',
    status: 400,
    attempt: (leaseSeconds, team) => claim(team, { leaseSeconds }),
  },
  {
    what: 'a wait',
    most: 60,
    named: 'from 0 to 60',
    status: 400,
    attempt: (waitSeconds, team) => claim(team, { waitSeconds }),
  },
];

function pastLimit(status: number, named: string): object {
  return refusal(status, status === 413 ? 'too_large' : 'invalid_input', {
    detail: expect.stringContaining(named),
  });
}

describeOnBothDatabases('limits', (newDatabase) => {
  const it = sharingServer(newDatabase);

  it.for(LIMITS)('let $what reach $most, and refuse more by name', async (limit, { team }) => {
    expect((await limit.attempt(limit.most, team)).status).toBeLessThan(300);
    expect(await limit.attempt(limit.most + 1, team)).toMatchObject(pastLimit(limit.status, limit.named));
  });

  it('let an output reach 32 MiB, and refuse more by name however it comes', async ({ server, team }) => {
    const { task, held } = await team.start();
    const upload = messageFor('writeOutput', held);
    const content = 'x'.repeat(32 * MIB + 1);

    const answers = [
      await send(team.worker, { ...upload, body: content }),
      await send(team.worker, {
        ...upload,
        headers: { ...upload.headers, 'Transfer-Encoding': 'chunked' },
        body: content,
      }),
      await call(team.worker, 'completeTask', { ...held, content }),
    ];
    await team.worker.completeTask({ ...held, content: content.slice(1) });

    expect(answers).toMatchObject(Array(3).fill(pastLimit(413, '32 MiB')));
    expect(statSync(fileOf(server, task)).size).toBe(32 * MIB);
  });

  it('refuse a request that announces too much before its body is sent', async ({ team }) => {
    const request = begin(team.worker, {
      route: 'POST /api/v1/tasks',
      headers: { 'Content-Length': String(9 * MIB) },
    });
    request.flushHeaders();

    expect(await answerTo(request)).toMatchObject(pastLimit(413, '8 MiB'));
    request.destroy();
  });

  it('let the JSON in a field be 64 deep, and refuse more by name', async ({ team }) => {
    const nest = (depth: number) =>
      send(team.worker, {
        ...messageFor('createTasks', {}, `depth ${depth}`),
        body: `{"tasks":${'['.repeat(depth)}${']'.repeat(depth)}}`,
      });

    expect((await nest(64)).status).toBe(200);
    for (const depth of [65, 100_000]) expect(await nest(depth)).toMatchObject(pastLimit(400, '64'));
  });
});

describeOnPostgres('a full write queue', (newDatabase) => {
  test('answers 503 with Retry-After at once, and loses nothing that it had taken', async () => {
    const databaseUrl = await newDatabase();
    const { unit, worker } = await addTeam(await ownServer({ databaseUrl }));
    const blocker = await ownConnection(databaseUrl);
    await blocker.query('BEGIN; SELECT 1 FROM "Channel" FOR UPDATE');

    const calls = Array.from({ length: 14 }, (_, index) =>
      call(worker, 'createTasks', { tasks: Array(1000).fill({ title: 'Count', unit, key: `${index}` }) }),
    );

    expect(await Promise.race(calls)).toMatchObject({
      ...refusal(503, 'unavailable', { detail: expect.stringContaining('queue is full') }),
      headers: { 'retry-after': '1' },
    });
    await blocker.query('ROLLBACK');
    const statuses = (await Promise.all(calls)).map(({ status }) => status);
    expect(new Set(statuses)).toEqual(new Set([200, 503]));
    expect((await worker.listTasks({ unit })).tasks).toHaveLength(
      statuses.filter((status) => status === 200).length,
    );
  });
});
