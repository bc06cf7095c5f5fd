import { expect, test } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { openCompany, refusal } from './company.ts';

describeOnBothDatabases('The queue', (newDatabase) => {
  test('gives out tasks by priority, then due time with none last, then age', async () => {
    const { issue, first, founder } = await openCompany(newDatabase);
    const oldest = await issue();
    const newer = await issue();
    const dueLater = await issue({ dueAt: '2040-02-01' });
    const least = await issue({ priority: 3, dueAt: '2001-01-01' });
    const dueSoon = await issue({ dueAt: '2040-01-01', assignee: 'research-1' });
    const urgent = await issue({ priority: 0 });
    const order = [urgent, dueSoon, dueLater, oldest, newer, least];

    const listed = [];
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await founder.listTasks({ status: 'pending', limit: 2, cursor });
      listed.push(...page.tasks.map(({ id }) => id));
      cursor = page.nextCursor;
    }
    expect(listed).toEqual(order);
    expect((await founder.getBoard()).lanes[0]!.pending.map(({ id }) => id)).toEqual(order);
    for (const id of order) expect((await first.take()).task.id).toBe(id);
    expect(await first.claimTask()).toEqual({ outcome: 'empty' });
  });

  test('refuses a claim by id while a more urgent task is open, unless the task is assigned by name', async () => {
    const { issue, first } = await openCompany(newDatabase);
    const [plain, peer, mine] = [
      await issue(),
      await issue(),
      await issue({ assignee: 'research-1', priority: 3 }),
    ];
    await issue({ priority: 0, assignee: 'research-2' });
    const urgent = await issue({ priority: 1 });

    expect(await refusal(first.claimTask({ taskId: plain }))).toMatchObject({
      code: 'out_of_order',
      urgentTaskId: urgent,
    });
    await first.take({ taskId: mine });
    await first.take({ taskId: urgent });
    expect((await first.take({ taskId: peer })).task.id).toBe(peer);
  });

  test("keeps a member to its own unit and off others' assignments", async () => {
    const { issue, second, seller, dispatcher, founder } = await openCompany(newDatabase);
    const taskId = await issue({ assignee: 'research-1' });
    const open = await issue({ priority: 3 });

    expect(await refusal(second.claimTask({ taskId }))).toMatchObject({ code: 'not_claimable' });
    expect(await refusal(seller.claimTask({ taskId: open }))).toMatchObject({ code: 'forbidden' });
    expect(await refusal(seller.claimTask({ unit: 'research' }))).toMatchObject({ code: 'forbidden' });
    expect(await seller.claimTask()).toEqual({ outcome: 'empty' });
    expect(await dispatcher.claimTask()).toEqual({ outcome: 'empty' });
    expect((await founder.take()).task.id).toBe(open);
  });

  test('holds a task back until its not-before time, and then wakes a waiting claim', async () => {
    const { issue, first, task, advance, inSeconds } = await openCompany(newDatabase);
    const notBefore = inSeconds(3600);
    const taskId = await issue({ notBefore });
    expect(await task(taskId)).toMatchObject({ waitingOn: 'not_before', waitingUntil: notBefore });
    expect(await refusal(first.claimTask({ taskId }))).toMatchObject({
      code: 'not_claimable',
      waitingOn: 'not_before',
    });

    const waiting = first.take({ waitSeconds: 60 });
    await advance(3600);
    expect((await waiting).task.id).toBe(taskId);
  });

  test("keeps to a unit's cap, and wakes a waiting claim when there is room", async () => {
    const { issue, first, second, founder, task } = await openCompany(newDatabase);
    await founder.updateUnit({ name: 'research', maxInProgress: 1 });
    await issue();
    const next = await issue({ assignee: 'research-2' });
    const { held } = await first.take();

    const waiting = second.take({ waitSeconds: 60 });
    expect(await second.claimTask()).toEqual({ outcome: 'empty' });
    expect(await task(next)).toMatchObject({ waitingOn: 'unit_cap' });
    expect((await founder.listTasks({ waitingOn: 'unit_cap' })).tasks).toMatchObject([{ id: next }]);
    await first.completeTask({ ...held, content: 'done' });
    expect((await waiting).task.id).toBe(next);
  });

  test('gives each of several new tasks to one of the waiting claims', async () => {
    const { founder, first, second } = await openCompany(newDatabase);
    const waiting = [first, first, second, second].map((member) => member.take({ waitSeconds: 60 }));
    await first.claimTask();
    await founder.createTasks({
      tasks: [
        { title: 'For anyone', unit: 'research', priority: 3 },
        { title: 'For anyone too', unit: 'research', priority: 3 },
        { title: 'Named', unit: 'research', assignee: 'research-1', priority: 0 },
        { title: 'Named too', unit: 'research', assignee: 'research-1', priority: 0 },
      ],
    });
    expect((await Promise.all(waiting)).map(({ task }) => task.id).sort()).toEqual([
      'T-1',
      'T-2',
      'T-3',
      'T-4',
    ]);
  });

  test('lets a unit accept only certain kinds, also when a task is reassigned to it', async () => {
    const { issue, founder } = await openCompany(newDatabase);
    await founder.createUnit({ name: 'metacognition', acceptedKinds: ['review'] });
    const unit = 'metacognition';
    expect(await refusal(issue({ unit }))).toMatchObject({ code: 'invalid_input', field: 'kind' });
    expect(await refusal(issue({ unit, kind: 'deal' }))).toMatchObject({ field: 'kind' });
    await issue({ unit, kind: 'review' });
    expect(
      await refusal(founder.reassignTask({ taskId: await issue(), unit, reason: 'Help' })),
    ).toMatchObject({ field: 'kind' });
  });
});
