import { expect } from 'vitest';
import { describeOnPostgres } from '@claimboard/tooling/test/databases';
import { ownServer, sharingServer } from '../support/fixtures.ts';
import { ask, refusal, type Fields } from '../support/http.ts';
import { addTeam, at, times, unique } from '../support/team.ts';
import { beginWaiting } from '../support/waiting.ts';

// Outside programs depend on these names, so they are written out here and not taken from the contract table.

const it = sharingServer();
const granted = { token: expect.any(String), fence: expect.any(Number), expiresAt: expect.any(String) };

it('locks are taken, extended and released', async ({ team: { worker, rival } }) => {
  const resources = [unique('file')];
  const acquired = await ask(worker, 'POST /locks', {
    resources: JSON.stringify(resources),
    leaseSeconds: '60',
  });
  expect(acquired).toMatchObject({ status: 200, json: { outcome: 'acquired', lock: granted } });
  const held = { lockToken: (acquired.json.lock as Fields).token };

  expect(await ask(rival, 'POST /locks', { resources })).toMatchObject(
    refusal(409, 'locked', { holder: worker.name }),
  );
  expect((await ask(worker, 'POST /locks/heartbeat', held)).status).toBe(200);
  expect((await ask(worker, 'POST /locks/release', held)).json).toEqual({ outcome: 'released' });
  expect(await ask(worker, 'POST /locks/release', held)).toMatchObject({
    status: 200,
    json: { outcome: 'already_released' },
  });
  expect(await ask(worker, 'POST /locks/heartbeat', held)).toMatchObject(refusal(409, 'stale_lock'));
  expect(await ask(worker, 'POST /locks', { resources: Array(101).fill('a') })).toMatchObject(
    refusal(400, 'invalid_input', { detail: expect.stringContaining('limit of 100') }),
  );
});

it('a record with any key is put, patched, read and deleted', async ({ team: { worker } }) => {
  const key = unique('员工/42 100%25?#/versions');
  const path = `/records/${encodeURIComponent(key)}`;

  expect(await ask(worker, `PUT ${path}`, { value: { a: 1 } })).toMatchObject(
    refusal(400, 'invalid_input', { field: 'ifVersion' }),
  );
  expect((await ask(worker, `PUT ${path}`, { value: { a: 1 }, ifVersion: 0 })).status).toBe(200);
  expect(await ask(worker, `PUT ${path}`, { value: 2, ifVersion: 0 })).toMatchObject(
    refusal(409, 'version_conflict'),
  );
  await ask(worker, `PATCH ${path}`, { patch: { b: 2 } });
  expect((await ask(worker, `GET ${path}`)).json).toMatchObject({
    record: { key, value: { a: 1, b: 2 }, version: 2 },
  });

  expect(await ask(worker, 'PUT /records/%D6%D0', { value: 1, ifVersion: 0 })).toMatchObject(
    refusal(400, 'invalid_input'),
  );

  const { lock } = await worker.acquireLock({ resources: [key] });
  expect(await ask(worker, `DELETE ${path}?ifVersion=2`)).toMatchObject(refusal(409, 'locked'));
  expect(
    (await ask(worker, `DELETE ${path}?ifVersion=2`, undefined, { 'Lock-Token': lock.token })).status,
  ).toBe(200);
});

it('a once key is begun, finished and skipped', async ({ team: { worker } }) => {
  const key = unique('turn');
  const { json: run } = await ask(worker, 'POST /once/begin', { key });
  expect(run).toMatchObject({ outcome: 'run', attempt: 1, ...granted });
  expect((await ask(worker, 'POST /once/finish', { token: run.token, result: [1] })).status).toBe(200);
  expect((await ask(worker, 'POST /once/begin', { key })).json).toMatchObject({
    outcome: 'skip',
    state: 'done',
    result: [1],
  });
});

it('edits are submitted, taken and finished', async ({ team: { worker } }) => {
  const resource = unique('employee/');
  const submitted = await ask(worker, 'POST /edits', { resource, patch: { phone: null } });
  expect(submitted.status).toBe(201);
  const { json: taken } = await ask(worker, 'POST /edits/take', { resource });
  const edits = [{ id: (submitted.json.edit as Fields).id, patch: { phone: null } }];
  expect(taken).toMatchObject({ outcome: 'taken', batch: { ...granted, attempt: 1, edits } });
  expect((await ask(worker, 'POST /edits/finish', { token: (taken.batch as Fields).token })).status).toBe(
    200,
  );
});

it.for([
  ['idempotent=true&severalWriters=true', 'once'],
  ['severalWriters=true&bursts=true', 'lock_and_cas'],
  ['idempotent=false&bursts=true', 'edits'],
  ['', 'cas'],
])('the advice for "%s" is %s', async ([query, pattern], { team }) => {
  expect((await ask(team.worker, `GET /advice?${query}`)).json).toMatchObject({ pattern });
});

it.for([undefined, 'key'])(
  'a waiter that disconnects is granted nothing, with the key %s',
  async (key, { team }) => {
    const resource = unique('file');
    const { lock } = await team.worker.acquireLock({ resources: [resource] });
    await (await beginWaiting(team.rival, 'acquireLock', { resources: [resource] }, key)).disconnect();
    await team.worker.releaseLock({ lockToken: lock.token });

    await expect.poll(async () => (await team.worker.listLocks({ resource })).locks).toEqual([]);
    expect((await team.worker.listLockHistory({ resource })).locks).toMatchObject([
      { holder: team.worker.name },
    ]);
  },
);

describeOnPostgres('two servers', (newDatabase) => {
  it('share one line for a lock, in which a server that dies holds nobody up for good', async () => {
    const databaseUrl = await newDatabase();
    const one = await ownServer({ databaseUrl });
    const two = await ownServer({ databaseUrl, adminToken: one.adminToken });
    const { worker, rival } = await addTeam(one);
    const resources = ['file'];

    const race = await times(32, (index) =>
      ask(at(index % 2 ? one : two, worker), 'POST /locks', { resources }),
    );
    const winners = race.filter(({ status }) => status === 200);
    expect(winners).toHaveLength(1);

    const doomed = await beginWaiting(at(two, rival), 'acquireLock', { resources });
    const lost = doomed.answer.catch(() => 'cut off');
    const behind = await beginWaiting(rival, 'acquireLock', { resources });
    await two.kill('SIGKILL');
    await ask(worker, 'POST /locks/release', { lockToken: (winners[0]!.json.lock as Fields).token });
    expect([await lost, (await behind.answer).json.outcome]).toEqual(['cut off', 'acquired']);
  });
});
