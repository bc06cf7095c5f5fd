import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { isProblem } from '@claimboard/contract';
import {
  dependencyIds,
  keyColumns,
  NEVER,
  resourcesOf,
  sweepExpired,
  tableNames,
  type Command,
  type Rows,
  type TableName,
} from '@claimboard/core';
import { describeOnBothDatabases, type NewDatabase } from '@claimboard/tooling/test/databases';
import type { Database } from '../database/database.ts';
import { openDatabase } from '../database/open.ts';
import { modelOf, toRows } from '../database/rows.ts';
import { Lane } from '../lane/lane.ts';
import { readSettings } from '../settings.ts';
import { refusal, temporaryFolder } from './company.ts';
import { noteGrants, setUp, step, toCommand, type Granted } from './steps.ts';

type Dump = { [Table in TableName]: Rows[Table][] };

async function dump({ prisma }: Database) {
  const tables = tableNames.map(async (table) => {
    const model = modelOf(prisma, table);
    const rows = toRows('Task', await model.findMany({ orderBy: { [keyColumns[table]]: 'asc' } }));
    return [table, table === 'Channel' ? [{ ...rows[0], instance: '', commits: 0 }] : rows];
  });
  return Object.fromEntries(await Promise.all(tables)) as Dump;
}

/** A lane on a real database, whose clock stands still unless it is moved. */
async function openLane(newDatabase: NewDatabase, { forgets = false } = {}) {
  const settings = readSettings({
    CLAIMBOARD_HOME: temporaryFolder(),
    CLAIMBOARD_DATABASE_URL: await newDatabase(),
  });
  const database = await openDatabase(settings);
  const clock = { nowMs: 1_000_000, transactions: 0 };
  const begin = async () => {
    clock.transactions++;
    const { channel } = await database.begin();
    // As if another server had committed.
    return { channel: { ...channel, commits: channel.commits + Number(forgets) }, now: 0 };
  };
  const unlocked: Database['commitIfAsAssumed'] = async (changes, assumed) => {
    clock.transactions++;
    return (await database.commitIfAsAssumed!(changes, { ...assumed, latest: NEVER })) && 0;
  };
  const commitIfAsAssumed = database.commitIfAsAssumed && !forgets ? unlocked : undefined;
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const lane = new Lane({ ...database, begin, commitIfAsAssumed }, () => clock.nowMs);
  const run = (command: Command) =>
    lane
      .submit(command)
      .catch((error: unknown) => (isProblem(error) ? error.problem : Promise.reject(error)));
  await Promise.all(setUp.map((command) => lane.submit(command)));
  return { lane, run, clock, database, [Symbol.asyncDispose]: () => database.close() };
}

function expectSound({ Task, Attempt, Event, Unit, OutputPath }: Dump) {
  expect(Event.map(({ revision }) => revision)).toEqual(Event.map((_, index) => index + 1));
  for (const task of Task) {
    const live = Attempt.filter(({ taskId, endedAt }) => taskId === task.id && endedAt === null);
    expect(live.map(({ member, fence }) => [member, fence])).toEqual(
      task.status === 'in_progress' && task.waitingOn !== 'confirmation' ? [[task.holder, task.fence]] : [],
    );
    expect(Event.findLast(({ taskId }) => taskId === task.id)!.owner).toBe(task.holder ?? task.assignee);
    if (task.status === 'done') expect(task.outputSha256).not.toBeNull();
  }
  for (const { name, pending, inProgress, done, cancelled, maxInProgress } of Unit) {
    const count = (status: string) =>
      Task.filter((task) => task.unit === name && task.status === status).length;
    expect([pending, inProgress, done, cancelled]).toEqual(
      ['pending', 'in_progress', 'done', 'cancelled'].map(count),
    );
    expect(inProgress).toBeLessThanOrEqual(maxInProgress ?? Infinity);
  }
  const open = Task.filter(({ closedAt }) => closedAt === null).map(({ outputPath }) =>
    outputPath.toLowerCase(),
  );
  const files = [...open, ...OutputPath.filter(({ taskId }) => taskId !== null).map(({ key }) => key)];
  expect(new Set(open).size).toBe(open.length);
  expect(files.filter((path) => files.some((other) => path.startsWith(`${other}/`)))).toEqual([]);
}

function expectSoundHandOvers({ Task, Dependency }: Dump) {
  const dependenciesOf = (task: Rows['Task']) => dependencyIds(task).map((id) => Task[id - 1]!);
  const isUpstream = (task: Rows['Task'], id: number): boolean =>
    dependenciesOf(task).some((other) => other.id === id || isUpstream(other, id));
  const links = Task.flatMap((task) =>
    dependencyIds(task).map((id) => [task.id, id, task.closedAt === null ? 'open' : 'closed']),
  );
  expect(new Set(Dependency.map((row) => [row.taskId, row.dependencyId, row.status]))).toEqual(
    new Set(links),
  );
  for (const task of Task) {
    expect(isUpstream(task, task.id)).toBe(false);
    expect(task.openDependents ?? 0).toBe(
      links.filter(([, id, status]) => id === task.id && status === 'open').length,
    );
    expect(task.acceptedBy !== null).toBe(task.confirmBy === 'issuer' && task.status === 'done');
    if (task.status !== 'pending' || task.waitingOn === 'question' || task.waitingOn === 'backoff') continue;
    if (task.waitingOn === 'parked' && task.cancelledDependency === null) continue;
    const states = dependenciesOf(task).map(({ status, fileFault }) =>
      fileFault === 'missing' ? fileFault : status,
    );
    const waits = {
      cancelled: 'parked',
      pending: 'dependencies',
      in_progress: 'dependencies',
      missing: 'input_missing',
    };
    expect(task.waitingOn).toBe(
      Object.entries(waits).find(([state]) => states.includes(state as never))?.[1] ?? null,
    );
  }
}

function expectSoundLocks({ Lease, LockMark, Attempt, Edit, EditQueue }: Dump) {
  const live = Lease.filter(({ endedAt, kind }) => endedAt === null && kind !== 'once');
  const names = (lease: (typeof live)[number]) => resourcesOf(lease).map((name) => `${name.toLowerCase()}/`);
  const held = live.filter(({ status }) => status === 'held');
  for (const [index, one] of held.entries()) {
    for (const other of held.slice(index + 1)) {
      const overlap = names(one).some((a) => names(other).some((b) => a.startsWith(b) || b.startsWith(a)));
      const mayShare =
        (one.mode === 'shared' && other.mode === 'shared') ||
        (one.kind === 'claim' && one.taskId === other.taskId);
      expect(overlap && !mayShare).toBe(false);
    }
  }
  const marked = LockMark.filter(({ place }) => place !== 'ended').map(({ leaseId }) => leaseId);
  expect(new Set(marked)).toEqual(new Set(live.map(({ id }) => id)));
  for (const { taskId, attempt } of live.filter((lease) => lease.taskId !== null)) {
    expect(Attempt.find((row) => row.taskId === taskId && row.number === attempt)!.endedAt).toBeNull();
  }
  for (const { resource, waiting, parked, leaseId } of EditQueue) {
    const count = (status: string) =>
      Edit.filter((edit) => edit.resource === resource && edit.status === status).length;
    expect([waiting, parked, leaseId !== null]).toEqual([
      count('waiting'),
      count('parked'),
      count('taken') > 0,
    ]);
  }
}

describeOnBothDatabases('The lane', (newDatabase) => {
  test('gives the same replies and rows for a batch as for its commands one at a time', async () => {
    const batch = fc.record({
      seconds: fc.nat(12),
      steps: fc.array(step, { minLength: 1, maxLength: 40, size: 'max' }),
    });
    const seen = new Set<string>();
    const property = fc.asyncProperty(fc.array(batch, { minLength: 12, maxLength: 12 }), async (batches) => {
      await using singly = await openLane(newDatabase, { forgets: true });
      await using batched = await openLane(newDatabase);
      const granted: Granted = { grants: [], leases: [] };
      const paths = new Map<number, string>();
      singly.lane.onProgress((progress) => noteGrants(granted, progress, paths));
      let serial = 0;
      for (const { seconds, steps } of batches) {
        batched.clock.nowMs = singly.clock.nowMs += seconds * 1000;
        const commands = [];
        const expected = [];
        for (const chosen of steps) {
          commands.push(toCommand(chosen, granted, serial++));
          expected.push(await singly.run(commands.at(-1)!));
        }
        // In three batches, so that the later ones begin with what the earlier ones kept.
        const replies = [];
        const size = Math.ceil(commands.length / 3);
        for (let start = 0; start < commands.length; start += size)
          replies.push(...(await Promise.all(commands.slice(start, start + size).map(batched.run))));
        expect(replies).toEqual(expected);
      }
      const rows = await dump(batched.database);
      expect(rows).toEqual(await dump(singly.database));
      expect(batched.clock.transactions).toBeLessThan(singly.clock.transactions / 2);
      expectSound(rows);
      expectSoundLocks(rows);
      expectSoundHandOvers(rows);
      for (const { type } of rows.Event) seen.add(type);
      if (rows.Task.some(({ acceptedBy }) => acceptedBy !== null)) seen.add('an acceptance');
    });
    await fc.assert(property, {
      seed: 4747,
      numRuns: Number(process.env.PROPERTY_RUNS ?? 10),
      endOnFailure: true,
    });
    // Otherwise the steps might be agreeing about nothing but refusals.
    const rare = [
      'task.completed',
      'task.revived',
      'task.blocked',
      'task.parked',
      'task.answered',
      'task.awaiting_confirmation',
      'task.sent_back',
      'an acceptance',
      'task.reopened',
      'task.superseded',
      'duplicate.write_refused',
      'lock.waiting',
      'record.written',
      'once.ended',
      'edits.ended',
      'kind.cooled',
      'schedule.ran',
      'schedule.needs_person',
    ];
    expect([...seen]).toEqual(expect.arrayContaining(rare));
  });

  test('fails only the command that throws, or whose rows the database rejects', async () => {
    await using opened = await openLane(newDatabase);
    const receipt = (key: string, then = () => {}): Command => ({
      run({ state }) {
        state.put('Receipt', { key, fingerprint: '', reply: '', expiresAt: 0 });
        then();
      },
    });
    const orphan: Command = {
      run: ({ state }) => state.put('TaskText', { taskId: 99, body: '', searchText: '' }),
    };
    const commands = [receipt('before'), receipt('thrown', () => JSON.parse('{')), orphan, receipt('after')];

    const outcomes = await Promise.allSettled(commands.map((command) => opened.lane.submit(command)));
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected', 'fulfilled']);
    expect((await dump(opened.database)).Receipt.map(({ key }) => key)).toEqual(['after', 'before']);

    await opened.lane.submit(sweepExpired);
    const { Receipt, Credential } = await dump(opened.database);
    expect([Receipt.length, Credential.length]).toEqual([0, 4]);
  });

  test('sees what another lane committed with no event, and nothing of a commit that failed', async () => {
    await using opened = await openLane(newDatabase);
    const other = new Lane(opened.database);
    const titleOf = (lane: Lane) => lane.submit({ run: ({ state }) => state.get('Unit', 'u0')!.title });
    const rename = (title: string, orphan = false): Command => ({
      run({ state }) {
        state.put('Unit', { ...state.get('Unit', 'u0')!, title });
        if (orphan) state.put('TaskText', { taskId: 99, body: '', searchText: '' });
      },
    });
    await opened.lane.submit(rename('First'));
    await other.submit(rename('Second'));
    expect(await titleOf(opened.lane)).toBe('Second');

    await expect(opened.lane.submit(rename('Rejected', true))).rejects.toThrow(/foreign key/i);
    expect(await titleOf(opened.lane)).toBe('Second');
  });

  test('refuses a write while its queue is full, and takes one again afterwards', async () => {
    await using opened = await openLane(newDatabase);
    const command = { run: () => 'ran' };
    const heavy = opened.lane.submit(command, 10_000);
    expect(await refusal(opened.lane.submit(command))).toMatchObject({ code: 'unavailable', status: 503 });
    await heavy;
    expect(await opened.lane.submit(command)).toBe('ran');
  });
});
