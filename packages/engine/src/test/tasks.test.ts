import { expect, test } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { openCompany, refusal } from './company.ts';

describeOnBothDatabases('A task', (newDatabase) => {
  test('is owned by its holder, else its assignee, else its unit', async () => {
    const { issue, task, founder, first } = await openCompany(newDatabase);
    const taskId = await issue();
    const ownedBy = async (owner: string) =>
      (await founder.listTasks({ owner })).tasks.map((found) => found.owner);
    expect(await ownedBy('Research')).toEqual([{ kind: 'unit', name: 'research' }]);
    await first.take();
    expect(await ownedBy('research-1')).toEqual([{ kind: 'member', name: 'research-1' }]);
    await founder.reassignTask({ taskId, assignee: 'SALES-1', reason: 'A sales matter' });
    expect(await task(taskId)).toMatchObject({
      unit: 'sales',
      owner: { name: 'sales-1' },
      outputPath: 'research/T-1.md',
    });
    expect([await ownedBy('research'), await ownedBy('research-1'), await ownedBy('sales')]).toEqual([
      [],
      [],
      [],
    ]);
    expect((await founder.listUnits()).units.map(({ counts }) => counts.pending + counts.inProgress)).toEqual(
      [0, 1],
    );
  });

  test('takes its priority from its issuer; an admin overrides with a recorded reason', async () => {
    const { seller, first, dispatcher, founder, history } = await openCompany(newDatabase);
    const taskId = (await seller.createTask({ title: 'Size the market', unit: 'research' })).task.id;
    for (const other of [first, dispatcher]) {
      expect(await refusal(other.updateTask({ taskId, priority: 3, reason: 'Later' }))).toMatchObject({
        code: 'forbidden',
      });
    }
    expect((await seller.updateTask({ taskId, priority: 1 })).task.priority).toBe(1);
    expect(await refusal(founder.updateTask({ taskId, priority: 0 }))).toMatchObject({ field: 'reason' });
    await founder.updateTask({ taskId, priority: 0, reason: 'Board meeting' });
    expect((await history(taskId)).at(-1)).toMatchObject({
      actor: 'founder',
      detail: { note: 'Board meeting', changed: { priority: 0 } },
    });
  });

  test("reads a time with no offset in the installation's zone, and clears one only when asked", async () => {
    const { issue, task, founder, first } = await openCompany(newDatabase);
    const taskId = await issue({ dueAt: '2040-03-01', notBefore: '2040-02-01 09:30' });
    expect(await task(taskId)).toMatchObject({
      dueAt: '2040-02-29T16:00:00.000Z',
      notBefore: '2040-02-01T01:30:00.000Z',
    });
    expect((await founder.updateTask({ taskId, dueAt: '2040-03-01T00:00Z' })).task.dueAt).toBe(
      '2040-03-01T00:00:00.000Z',
    );
    for (const dueAt of ['2041-02-29', '9999-12-31T23:59-12:00']) {
      expect(await refusal(issue({ dueAt }))).toMatchObject({ field: 'dueAt' });
    }

    await founder.updateTask({ taskId, clear: ['dueAt', 'notBefore'] });
    expect((await first.take()).task).toMatchObject({ dueAt: null, notBefore: null });
  });

  test('is reassigned by its issuer, its holder, a dispatcher or an admin, and by nobody else', async () => {
    const { seller, first, second, dispatcher, founder } = await openCompany(newDatabase);
    const taskId = (await seller.createTask({ title: 'Size the market', unit: 'research' })).task.id;
    const request = { taskId, reason: 'Better placed' };
    for (const allowed of [first, seller, dispatcher, founder]) {
      await first.take();
      expect(await refusal(second.reassignTask(request))).toMatchObject({ code: 'forbidden' });
      expect((await allowed.reassignTask(request)).task).toMatchObject({
        status: 'pending',
        liveAttempt: null,
      });
    }
  });

  test('is not handed off by a replaced attempt of the member that holds it', async () => {
    const { issue, first } = await openCompany(newDatabase);
    await issue();
    const { held } = await first.take();
    await first.releaseTask(held);
    const live = (await first.take()).held;
    for (const claimToken of [held.claimToken, undefined]) {
      const request = { ...held, claimToken, reason: 'Passing on' };
      expect(await refusal(first.reassignTask(request))).toMatchObject({ code: 'stale_claim' });
    }
    expect((await first.reassignTask({ ...live, reason: 'Passing on' })).task.status).toBe('pending');
  });

  test('is not reassigned from a version that is out of date, or to someone who cannot claim it', async () => {
    const { issue, task, first, founder, hire } = await openCompany(newDatabase);
    const taskId = await issue();
    const { version } = await task(taskId);
    await first.take();
    await hire({ name: 'watcher', role: 'viewer' });
    await founder.revokeMember({ name: 'research-2' });
    const reassign = (fields: object) =>
      refusal(founder.reassignTask({ taskId, reason: 'Stuck', ...fields }));

    expect(await reassign({ ifVersion: version })).toMatchObject({
      code: 'version_conflict',
      owner: { name: 'research-1' },
    });
    for (const assignee of ['watcher', 'research-2', 'sales-1']) {
      expect(await reassign({ unit: 'research', assignee })).toMatchObject({ field: 'assignee' });
    }
    expect(await task(taskId)).toMatchObject({ status: 'in_progress' });
  });

  test('is cancelled, reopened and retried only by its issuer or an admin, from the right status', async () => {
    const { issue, first, dispatcher, founder, task } = await openCompany(newDatabase);
    const request = { taskId: await issue(), reason: 'Plans changed' };
    for (const decide of [dispatcher.cancelTask, dispatcher.reopenTask, dispatcher.retryTask]) {
      expect(await refusal(decide(request))).toMatchObject({ code: 'forbidden' });
    }
    for (const decide of [founder.reopenTask, founder.retryTask]) {
      expect(await refusal(decide(request))).toMatchObject({ code: 'wrong_status' });
    }
    await first.completeTask({ ...(await first.take()).held, content: 'done' });
    for (const decide of [founder.cancelTask, founder.reassignTask, founder.updateTask]) {
      expect(await refusal(decide(request))).toMatchObject({ code: 'wrong_status' });
    }
    expect(await task(request.taskId)).toMatchObject({ status: 'done', completedBy: 'research-1' });
  });

  test('returns to its unit when its assignee is revoked, and a new token brings the member back', async () => {
    const { issue, first, founder, task, as } = await openCompany(newDatabase);
    const ids = [await issue({ assignee: 'research-1' }), await issue({ assignee: 'research-1' })];
    await first.take();
    await founder.revokeMember({ name: 'Research-1' });
    for (const id of ids)
      expect(await task(id)).toMatchObject({ status: 'pending', owner: { kind: 'unit' } });
    expect(await refusal(founder.revokeMember({ name: 'founder' }))).toMatchObject({ code: 'forbidden' });

    const { token } = await founder.issueToken({ name: 'research-1' });
    expect((await as(token).take()).task.id).toBe(ids[0]);
    expect(await refusal(first.claimTask())).toMatchObject({ code: 'unauthenticated' });
  });

  test('is refused alone in a bulk call, and leaves nothing behind', async () => {
    const { founder } = await openCompany(newDatabase);
    const unit = 'research';
    const { results } = await founder.createTasks({
      tasks: [
        { title: 'One', unit, outputPath: 'one.md' },
        { title: 'Two', unit, outputPath: 'ONE.md' },
        { title: '', unit },
        { title: 'one', unit },
        { title: 'Three', unit },
      ],
    });
    expect(results).toMatchObject([
      { outcome: 'created', task: { id: 'T-1' } },
      { outcome: 'refused', problem: { code: 'path_taken' } },
      { outcome: 'refused', problem: { field: 'title' } },
      { outcome: 'duplicate', task: { id: 'T-1' } },
      { outcome: 'created', task: { id: 'T-2' } },
    ]);
    const { events } = await founder.listEvents();
    expect(events.map(({ revision }) => revision)).toEqual(events.map((_, index) => index + 1));
    expect(events.filter(({ type }) => type === 'task.created')).toHaveLength(2);
  });

  test('is found by id or by its words, which stay text in the query', async () => {
    const { issue, founder } = await openCompany(newDatabase);
    const percent = await issue({ title: 'Raise prices 5%', key: 'crm_7' });
    const chinese = await issue({ title: '整理竞品周报', body: 'Cover ÉCOLE 50 and crmx7' });
    const found = async (q: string) => (await founder.listTasks({ q })).tasks.map(({ id }) => id);
    expect(await Promise.all(['5%', 'CRM_7', '%', 't-1'].map(found))).toEqual([
      [percent],
      [percent],
      [percent],
      [percent],
    ]);
    expect(await Promise.all(['竞品', 'école', '\\', "' OR 1=1"].map(found))).toEqual([
      [chinese],
      [chinese],
      [],
      [],
    ]);
  });

  test('names its unit and members in any case or Unicode form', async () => {
    const { founder, hire } = await openCompany(newDatabase);
    await founder.createUnit({ name: 'Caf\u00e9' });
    expect(await refusal(founder.createUnit({ name: 'CAFE\u0301' }))).toMatchObject({ code: 'name_taken' });
    await hire({ name: '调研员', unit: 'cafe\u0301' });
    const { task } = await founder.createTask({ title: 'Menu', unit: 'CAF\u00c9', assignee: '调研员' });
    expect(task).toMatchObject({ unit: 'Caf\u00e9', outputPath: 'Caf\u00e9/T-1.md' });
    expect(await refusal(founder.listTasks({ unit: 'cafe' }))).toMatchObject({ code: 'not_found' });
  });
});
