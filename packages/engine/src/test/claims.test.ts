import { expect, test } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { openCompany, refusal } from './company.ts';

const HOUR = 3600;

describeOnBothDatabases('A claim', (newDatabase) => {
  test.each(['released', 'failed', 'lapsed', 'reassigned', 'cancelled', 'revoked'] as const)(
    'that is %s frees the task for the next agent, with a higher fence',
    async (outcome) => {
      const { issue, first, second, founder, advance, history } = await openCompany(newDatabase);
      const taskId = await issue();
      const { held, claim } = await first.take({ leaseSeconds: 60 });
      await {
        released: () => first.releaseTask(held),
        failed: () => first.failTask(held).then(() => advance(2)),
        lapsed: () => advance(60),
        reassigned: () => founder.reassignTask({ taskId, reason: 'Stuck' }),
        cancelled: () =>
          founder
            .cancelTask({ taskId, reason: 'No' })
            .then(() => founder.reopenTask({ taskId, reason: 'Yes' })),
        revoked: () => founder.revokeMember({ name: 'research-1' }),
      }[outcome]();

      const next = await second.take();
      expect(next.claim.attempt).toBe(2);
      expect(next.claim.fence).toBeGreaterThan(claim.fence);
      expect(next.earlierAttempts).toMatchObject([{ member: 'research-1', outcome }]);
      expect((await history(taskId)).find(({ type }) => type === `task.${outcome}`)).toMatchObject({
        attempt: 1,
        owner: { kind: 'unit', name: 'research' },
        detail: { previousOwner: { kind: 'member', name: 'research-1' } },
      });
      expect((await refusal(first.heartbeatTask(held))).code).toBe(
        outcome === 'revoked' ? 'unauthenticated' : 'stale_claim',
      );
    },
  );

  test('brings the notes, comments and output that earlier attempts left', async () => {
    const { issue, first, second, seller } = await openCompany(newDatabase);
    const taskId = await issue({ body: 'Compare three vendors' });
    const { held } = await first.take();
    await first.writeOutput({ ...held, content: Buffer.from('Two so far') });
    await seller.commentOnTask({ taskId, body: 'Include prices' });
    await first.releaseTask({ ...held, note: 'Out of context' });

    expect(await second.take()).toMatchObject({
      task: { body: 'Compare three vendors', output: { version: 1, size: 10 } },
      earlierAttempts: [{ note: 'Out of context' }],
      comments: [{ author: 'sales-1', body: 'Include prices' }],
    });
  });

  test("is refused to a member that sends another's token", async () => {
    const { issue, first, second } = await openCompany(newDatabase);
    await issue();
    const { held } = await first.take();
    expect(await refusal(second.completeTask({ ...held, content: 'Mine' }))).toMatchObject({
      code: 'forbidden',
    });
  });

  test('is extended by heartbeats without changing the version, until the longest run', async () => {
    const { issue, first, advance, task, founder } = await openCompany(newDatabase);
    const taskId = await issue();
    const claimed = await first.take({ leaseSeconds: 10 * HOUR });
    for (let beat = 0; beat < 2; beat++) {
      await advance(9 * HOUR);
      await first.heartbeatTask(claimed.held);
    }
    const { version, liveAttempt } = await task(taskId);
    expect(version).toBe(claimed.task.version);
    expect(Date.parse(liveAttempt!.expiresAt) - Date.parse(liveAttempt!.startedAt)).toBe(24 * HOUR * 1000);

    await advance(6 * HOUR);
    expect(await refusal(first.heartbeatTask(claimed.held))).toMatchObject({
      code: 'stale_claim',
      endedBy: 'timed_out',
    });
    expect((await founder.getTask({ taskId })).task.status).toBe('pending');
  });

  test('backs off and is parked when its task always fails, while the rest finish', async () => {
    const { issue, first, advance, task, founder } = await openCompany(newDatabase);
    const [failing, other] = [await issue({ priority: 0 }), await issue()];
    const waits = [];
    for (let failures = 1; failures <= 5; failures++) {
      await first.failTask((await first.take({ taskId: failing })).held);
      const { task: failed, attempts } = await founder.getTask({ taskId: failing });
      waits.push(
        failed.waitingUntil && Date.parse(failed.waitingUntil) - Date.parse(attempts.at(-1)!.endedAt!),
      );
      if (failures === 4) await first.completeTask({ ...(await first.take()).held, content: 'done' });
      await advance(HOUR);
    }
    expect(waits).toEqual([2000, 4000, 8000, 16_000, null]);
    expect(await task(failing)).toMatchObject({ status: 'pending', waitingOn: 'parked' });
    expect(await task(other)).toMatchObject({ status: 'done' });
    expect(await first.claimTask()).toEqual({ outcome: 'empty' });

    await founder.retryTask({ taskId: failing });
    expect((await first.failTask((await first.take()).held)).task.waitingOn).toBe('backoff');
  });

  test('counts lapses and failures against one limit', async () => {
    const { issue, first, advance, task } = await openCompany(newDatabase);
    const taskId = await issue();
    for (const fails of [true, false, true, false, false]) {
      const { held } = await first.take({ leaseSeconds: 60 });
      if (fails) await first.failTask(held);
      await advance(60);
    }
    expect(await task(taskId)).toMatchObject({ attempt: 5, waitingOn: 'parked' });
  });

  test('keeps its place when released, and is parked when released again and again', async () => {
    const { issue, first, task } = await openCompany(newDatabase);
    const [taskId, behind] = [await issue(), await issue()];
    for (let releases = 0; releases < 10; releases++) {
      const { held } = await first.take();
      expect(held.taskId).toBe(taskId);
      await first.releaseTask(held);
    }
    expect(await task(taskId)).toMatchObject({ waitingOn: 'parked' });
    expect((await first.take()).task.id).toBe(behind);
  });

  test('revives after a lapse that nobody acted on, which then does not count', async () => {
    const { issue, first, advance, history } = await openCompany(newDatabase);
    const taskId = await issue();
    const { held, claim } = await first.take({ leaseSeconds: 60 });
    for (let lapses = 0; lapses < 6; lapses++) {
      await advance(61);
      expect((await first.heartbeatTask(held)).claim).toMatchObject({ attempt: 1, fence: claim.fence });
    }
    await advance(61);
    expect(await first.completeTask({ ...held, content: 'Slow, but done' })).toMatchObject({
      outcome: 'completed',
    });
    const types = (await history(taskId)).map(({ type }) => type);
    expect(types.slice(-4)).toEqual(['task.lapsed', 'task.revived', 'output.written', 'task.completed']);
    expect(types).not.toContain('task.parked');
  });

  test.each(['claimed and released', 'edited', 'past the longest run'])(
    'does not revive once the task was %s',
    async (how) => {
      const { issue, first, second, founder, advance } = await openCompany(newDatabase);
      const taskId = await issue();
      const { held } = await first.take({ leaseSeconds: 60 });
      await advance(how === 'past the longest run' ? 24 * HOUR : 60);
      if (how === 'claimed and released') await second.releaseTask((await second.take()).held);
      if (how === 'edited') await founder.updateTask({ taskId, body: 'Other work' });
      expect(await refusal(first.heartbeatTask(held))).toMatchObject({
        code: 'stale_claim',
        endedBy: 'lapsed',
      });
    },
  );

  test('does not revive into a full unit, nor later, once its holder was told to stop', async () => {
    const { issue, first, second, founder, advance } = await openCompany(newDatabase);
    await founder.updateUnit({ name: 'research', maxInProgress: 1 });
    await issue();
    const { held } = await first.take({ leaseSeconds: 60 });
    await advance(60);
    const other = await second.take({ taskId: await issue({ priority: 0 }) });

    expect(await refusal(first.heartbeatTask(held))).toMatchObject({ code: 'stale_claim' });
    await second.releaseTask(other.held);
    expect(await refusal(first.completeTask({ ...held, content: 'Half' }))).toMatchObject({
      code: 'stale_claim',
    });
  });

  test('does not revive once a repeated heartbeat has told its holder to stop', async () => {
    const { issue, first, advance } = await openCompany(newDatabase);
    await issue();
    const { held } = await first.take({ leaseSeconds: 60 });
    await first.heartbeatTask(held, 'key');
    await advance(60);
    expect(await refusal(first.heartbeatTask(held, 'key'))).toMatchObject({ code: 'stale_claim' });
    expect(await refusal(first.completeTask({ ...held, content: 'Half' }))).toMatchObject({
      code: 'stale_claim',
    });
  });

  test('that had lapsed really lives on after a completion with no output', async () => {
    const { issue, first, second, advance } = await openCompany(newDatabase);
    await issue();
    const { held } = await first.take({ leaseSeconds: 60 });
    await advance(60);
    expect(await refusal(first.completeTask(held))).toMatchObject({ code: 'output_missing' });
    expect(await second.claimTask()).toEqual({ outcome: 'empty' });
  });

  test('outlives an outage for 15 s, unlike one granted after it', async () => {
    const { issue, first, second, advance, restart, task } = await openCompany(newDatabase);
    const [renewed, silent, fresh] = [await issue(), await issue(), await issue()];
    const { held } = await first.take({ leaseSeconds: 60 });
    await first.take({ leaseSeconds: 60 });
    await restart({ downSeconds: HOUR });

    await second.take({ leaseSeconds: 1 });
    await advance(5);
    const statuses = () => Promise.all([renewed, silent, fresh].map(async (id) => (await task(id)).status));
    expect(await statuses()).toEqual(['in_progress', 'in_progress', 'pending']);
    await first.heartbeatTask(held);
    await advance(10);
    expect(await statuses()).toEqual(['in_progress', 'pending', 'pending']);
  });

  test('has its reply kept for 24 hours, for the member that asked', async () => {
    const { issue, first, second, advance } = await openCompany(newDatabase);
    await Promise.all([issue(), issue()]);
    const request = { leaseSeconds: 24 * HOUR };
    const reply = await first.claimTask(request, 'key');
    expect(await second.claimTask(request, 'key')).toMatchObject({ task: { id: 'T-2' } });

    await advance(23 * HOUR);
    expect(await first.claimTask(request, 'key')).toEqual(reply);
    await advance(HOUR);
    expect(await first.claimTask(request, 'key')).toMatchObject({ claim: { attempt: 2 } });
  });
});
