import { expect, test } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { openCompany, refusal } from './company.ts';

const WAIT = { waitSeconds: 60 };

describeOnBothDatabases('A lock', (newDatabase) => {
  test('covers its name in any spelling and everything under it, and nothing else', async () => {
    const { first, second } = await openCompany(newDatabase);
    const { expiresAt } = await first.lock(['Docs/Plan.md', 'employee/42'], { session: 'skill:hr' });
    for (const name of [
      './docs//plan.md',
      'docs\\x\\..\\PLAN.md',
      'docs',
      'employee/42/phone',
      '/employee/',
    ]) {
      expect(await refusal(second.lock([name]))).toMatchObject({
        code: 'locked',
        holder: 'research-1',
        session: 'skill:hr',
        expiresAt,
      });
    }
    await second.lock(['employee/421', 'employee/4', 'docs/other.md']);
    for (const name of ['./', 'a/'.repeat(33)])
      expect(await refusal(second.lock([name]))).toMatchObject({ field: 'resources' });
  });

  test('takes all of its resources or none', async () => {
    const { first, second, seller } = await openCompany(newDatabase);
    await first.lock(['b']);
    await refusal(second.lock(['a', 'b']));
    expect((await seller.lock(['a', 'A'])).resources).toEqual(['a']);
  });

  test('serves waiters in order, lets shared ones in together, and lets nobody push in', async () => {
    const { first, second, seller, untilInLine } = await openCompany(newDatabase);
    const reader = await first.lock(['r'], { mode: 'shared' });
    const writer = second.lock(['r/part'], WAIT);
    await untilInLine(1);
    expect(await refusal(seller.lock(['r'], { mode: 'shared' }))).toMatchObject({
      code: 'locked',
      holder: 'research-2',
    });
    const later = ['a', 'b'].map((session) => seller.lock(['r'], { ...WAIT, mode: 'shared', session }));
    await untilInLine(3);

    await first.releaseLock(reader.held);
    const { held, fence } = await writer;
    await untilInLine(2);
    await second.releaseLock(held);
    expect(fence).toBeGreaterThan(reader.fence);
    for (const lock of await Promise.all(later)) expect(lock.fence).toBeGreaterThan(fence);
  });

  test('refuses a wait that runs out, and leaves no place in line behind', async () => {
    const { first, second, founder } = await openCompany(newDatabase);
    await first.lock(['r']);
    expect(await refusal(second.lock(['r'], { waitSeconds: 1 }))).toMatchObject({
      code: 'locked',
      holder: 'research-1',
    });
    expect((await founder.listLocks()).locks).toMatchObject([{ holder: 'research-1' }]);
  });

  test.each(['members', 'sessions'])(
    'refuses the wait that would close a circle of three %s',
    async (parties) => {
      const { first, second, seller, untilInLine } = await openCompany(newDatabase);
      const members = parties === 'members' ? [first, second, seller] : [first, first, first];
      const lock = (index: number, name: number) =>
        members[index]!.lock([`r${name}`], { ...WAIT, session: `s${index}` });
      const held = await Promise.all([0, 1, 2].map((index) => lock(index, index)));
      const waits = [lock(0, 1), lock(1, 2)];
      await untilInLine(2);

      expect(await refusal(lock(2, 0))).toMatchObject({ code: 'deadlock', yourLockId: held[2]!.id });
      await members[2]!.releaseLock(held[2]!.held);
      await waits[1];
      await members[1]!.releaseLock(held[1]!.held);
      await waits[0];
    },
  );

  test('refuses to wait behind someone who is waiting for the caller', async () => {
    const { first, second, untilInLine } = await openCompany(newDatabase);
    const { held } = await first.lock(['a']);
    const both = second.lock(['a', 'b'], WAIT);
    await untilInLine(1);
    expect(await refusal(first.lock(['b'], WAIT))).toMatchObject({ code: 'deadlock' });
    await first.releaseLock(held);
    await both;
  });

  test('takes connections that share a token for separate callers, unless one says what it holds', async () => {
    const { first, second, untilInLine } = await openCompany(newDatabase);
    const holder = await first.lock(['r']);
    const other = second.lock(['r'], WAIT);
    await untilInLine(1);
    const twin = first.lock(['r'], WAIT);
    await untilInLine(2);
    expect(await refusal(first.lock(['r'], { ...WAIT, holding: [holder.fence] }))).toMatchObject({
      code: 'deadlock',
    });
    await first.releaseLock(holder.held);
    await second.releaseLock((await other).held);
    await twin;
  });

  test.each(['lapsed', 'broken'] as const)(
    'that is %s goes to the next caller, never revives, and changes nothing',
    async (endedBy) => {
      const { first, second, founder, advance } = await openCompany(newDatabase);
      const { id, held, fence } = await first.lock(['r']);
      await advance(200);
      await first.heartbeatLock(held);
      await advance(200);
      expect(await founder.checkFence({ fence, resource: 'R/part' })).toMatchObject({
        live: true,
        holder: 'research-1',
      });
      expect(await founder.checkFence({ fence, resource: 'other' })).toMatchObject({ live: false });
      await (endedBy === 'lapsed' ? advance(100) : founder.breakLock({ lockId: id, reason: 'Stuck' }));

      const write = first.putRecord({ key: 'r', value: 1, ifVersion: 0, ...held });
      for (const late of [write, first.heartbeatLock(held), first.releaseLock(held)].map(refusal)) {
        expect(await late).toMatchObject({ code: 'stale_lock', endedBy });
      }
      expect(await founder.checkFence({ fence })).toMatchObject({ live: false });
      expect((await second.lock(['r'])).fence).toBeGreaterThan(fence);
      expect((await founder.listLockHistory({ resource: 'R' })).locks).toMatchObject([
        { id, outcome: endedBy },
      ]);
    },
  );

  test('outlives an outage for 15 s, and ends with its member', async () => {
    const { first, second, founder, restart, advance } = await openCompany(newDatabase);
    const { held } = await first.lock(['r']);
    await restart({ downSeconds: 3600 });
    await advance(5);
    await first.heartbeatLock(held);
    expect(await refusal(second.lock(['r']))).toMatchObject({ code: 'locked' });
    await founder.revokeMember({ name: 'research-1' });
    await second.lock(['r']);
  });

  test('gives a repeated request the same token while it is held, and then answers stale', async () => {
    const { first } = await openCompany(newDatabase);
    const request = { resources: ['r'], ...WAIT };
    const [reply, ...repeats] = await Promise.all(
      Array.from({ length: 10 }, () => first.acquireLock(request, 'key')),
    );
    expect(repeats).toEqual(Array(9).fill(reply));
    await first.releaseLock({ lockToken: reply!.lock.token });
    expect(await refusal(first.acquireLock(request, 'key'))).toMatchObject({ code: 'stale_lock' });
  });
});

describeOnBothDatabases("A task's resources", (newDatabase) => {
  test.each([
    'completed',
    'released',
    'failed',
    'lapsed',
    'reassigned',
    'cancelled',
    'revoked',
    'broken',
  ] as const)('and the locks tied to its claim are freed when it is %s', async (ending) => {
    const { issue, first, seller, founder, advance } = await openCompany(newDatabase);
    const taskId = await issue({ resources: ['crm'] });
    const { held, claim } = await first.take({ leaseSeconds: 60 });
    await first.lock(['sheet'], { claimToken: held.claimToken });
    const problem = await refusal(seller.lock(['crm/7']));
    expect(problem).toMatchObject({ holder: 'research-1', taskId, fence: claim.fence });

    await {
      completed: () => first.completeTask({ ...held, content: 'done' }),
      released: () => first.releaseTask(held),
      failed: () => first.failTask(held),
      lapsed: () => advance(60),
      reassigned: () => founder.reassignTask({ taskId, reason: 'Stuck' }),
      cancelled: () => founder.cancelTask({ taskId, reason: 'No' }),
      revoked: () => founder.revokeMember({ name: 'research-1' }),
      broken: () => founder.breakLock({ lockId: problem.lockId as number, reason: 'Stuck' }),
    }[ending]();
    expect((await refusal(first.heartbeatTask(held))).code).toBe(
      ending === 'revoked' ? 'unauthenticated' : 'stale_claim',
    );
    expect((await seller.lock(['crm', 'sheet'])).fence).toBeGreaterThan(claim.fence);
  });

  test('when busy have it passed over, saying for whom, and wake a waiting claim when free', async () => {
    const { issue, first, second, seller, founder, task } = await openCompany(newDatabase);
    const { held } = await seller.lock(['crm/7']);
    const busy = [];
    for (let count = 0; count < 20; count++)
      busy.push(await issue({ resources: ['free', 'crm'], priority: 0 }));
    const plain = await issue();

    expect(await task(busy[0]!)).toMatchObject({ waitingOn: 'resources', waitingFor: { holder: 'sales-1' } });
    expect((await founder.listTasks({ waitingOn: 'resources' })).tasks).toHaveLength(20);
    expect(await refusal(first.claimTask({ taskId: busy[0] }))).toMatchObject({
      code: 'not_claimable',
      holder: 'sales-1',
    });
    expect((await first.take()).task.id).toBe(plain);
    await seller.releaseLock((await seller.lock(['free'])).held);

    const waiting = [first, second].map((member) => member.take(WAIT).then((hold) => ({ member, hold })));
    await first.claimTask();
    await seller.releaseLock(held);
    const { member, hold } = await Promise.race(waiting);
    expect(await task(busy[1]!)).toMatchObject({ waitingFor: { taskId: busy[0] } });
    await member.completeTask({ ...hold.held, content: 'done' });
    expect((await Promise.all(waiting)).map((won) => won.hold.task.id).sort()).toEqual(busy.slice(0, 2));
  });

  test('stay open to their own claim, ahead of a stranger who waits for them', async () => {
    const { issue, first, seller, untilInLine } = await openCompany(newDatabase);
    await issue({ resources: ['crm'] });
    const { held } = await first.take();
    const { claimToken } = held;
    const stranger = seller.lock(['crm/7'], WAIT);
    await untilInLine(1);

    await first.patchRecord({ key: 'crm/8', patch: { a: 1 }, claimToken });
    const part = await first.lock(['crm/7'], { claimToken });
    expect(await refusal(first.patchRecord({ key: 'crm/7', patch: { a: 1 }, claimToken }))).toMatchObject({
      code: 'locked',
    });
    await first.patchRecord({ key: 'crm/7', patch: { a: 1 }, ...part.held });
    await first.releaseTask(held);
    await stranger;
  });

  test('are granted nothing more once the claim of a waiter has ended', async () => {
    const { issue, first, seller, founder, untilInLine } = await openCompany(newDatabase);
    const taskId = await issue();
    await seller.lock(['r']);
    const waiting = refusal(first.lock(['r'], { ...WAIT, claimToken: (await first.take()).claim.token }));
    await untilInLine(1);
    await founder.reassignTask({ taskId, reason: 'Stuck' });
    expect(await waiting).toMatchObject({ code: 'stale_claim' });
  });
});
