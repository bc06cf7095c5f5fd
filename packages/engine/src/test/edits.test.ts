import { expect, test } from 'vitest';
import type { Reply } from '@claimboard/contract';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { openCompany, refusal } from './company.ts';

const resource = 'employee/42';

function batchIn(reply: Reply<'takeEdits'>) {
  if (reply.outcome !== 'taken') throw new Error(`The take answered ${reply.outcome}`);
  const { token, attempt, edits } = reply.batch;
  return { held: { token }, attempt, fields: edits.flatMap(({ patch }) => Object.keys(patch)) };
}

describeOnBothDatabases('Edits', (newDatabase) => {
  async function open() {
    const company = await openCompany(newDatabase);
    return {
      ...company,
      submit: async (field: string) =>
        (await company.seller.submitEdit({ resource, patch: { [field]: 1 } })).edit.id,
      take: async () => batchIn(await company.first.takeEdits({ resource })),
    };
  }

  test('that arrive while a batch runs form exactly one next batch, in order', async () => {
    const { submit, take, first, second } = await open();
    expect(await first.takeEdits({ resource })).toEqual({ outcome: 'empty' });
    const editId = await submit('title');
    const running = await take();
    for (const field of ['name', 'phone', 'address']) await submit(field);
    expect(await second.takeEdits({ resource })).toMatchObject({
      outcome: 'busy',
      lock: { holder: 'research-1' },
    });

    expect(await first.finishEdits(running.held)).toEqual({ outcome: 'finished', more: true });
    expect((await second.getEdit({ editId })).edit.status).toBe('applied');
    const next = await take();
    expect(next.fields).toEqual(['name', 'phone', 'address']);
    expect(await first.finishEdits(next.held)).toEqual({ outcome: 'finished', more: false });
    expect((await first.listEditQueues()).queues).toEqual([]);
  });

  test('lock their resource while taken, and a taker waits for edits and for the lock', async () => {
    const { submit, first, second } = await open();
    const { held } = await second.lock(['Employee']);
    const waiting = first.takeEdits({ resource, waitSeconds: 60 });
    await submit('name');
    expect(await first.takeEdits({ resource })).toMatchObject({ outcome: 'busy' });
    await second.releaseLock(held);

    const batch = batchIn(await waiting);
    expect(await refusal(second.patchRecord({ key: resource, patch: {} }))).toMatchObject({ code: 'locked' });
    await first.patchRecord({ key: resource, patch: {}, lockToken: batch.held.token });
  });

  test('go back in order when their batch fails or lapses, and are parked when it keeps failing', async () => {
    const { submit, take, first, dispatcher, advance } = await open();
    const editId = await submit('name');
    const lapsed = await take();
    await submit('phone');
    await advance(300);
    expect(await refusal(first.finishEdits(lapsed.held))).toMatchObject({ code: 'stale_lock' });
    for (const attempt of [2, 3, 4, 5]) {
      const batch = await take();
      expect(batch).toMatchObject({ attempt, fields: ['name', 'phone'] });
      expect((await first.failEdits({ ...batch.held, note: 'HR is down' })).parked).toBe(attempt === 5);
    }
    await submit('address');
    expect(await first.takeEdits({ resource })).toEqual({ outcome: 'busy', lock: null });
    expect((await first.getEdit({ editId })).edit).toMatchObject({ status: 'parked', note: 'HR is down' });

    expect(await refusal(first.discardEdit({ editId, reason: 'Not mine' }))).toMatchObject({
      code: 'forbidden',
    });
    await dispatcher.discardEdit({ editId, reason: 'Invalid name' });
    await dispatcher.retryEdits({ resource });
    expect(await take()).toMatchObject({ attempt: 6, fields: ['phone', 'address'] });
  });

  test("keep a waiting taker's place in the lock's line", async () => {
    const { submit, first, second, seller, untilInLine } = await open();
    const { held } = await second.lock([resource]);
    await submit('name');
    const taker = first.takeEdits({ resource, waitSeconds: 60 });
    await untilInLine(1);
    const later = seller.lock([resource], { waitSeconds: 60 });
    await untilInLine(2);
    await second.releaseLock(held);
    await first.finishEdits(batchIn(await taker).held);
    await later;
  });

  test("can be taken under a claim on their resource, and that claim's end is not their failure", async () => {
    const { submit, issue, first, founder } = await open();
    const taskId = await issue({ resources: [resource] });
    const claimToken = (await first.take()).claim.token;
    await submit('name');
    batchIn(await first.takeEdits({ resource, claimToken }));
    await founder.cancelTask({ taskId, reason: 'No' });

    for (const late of [
      first.takeEdits({ resource, claimToken }),
      first.submitEdit({ resource, patch: {}, claimToken }),
    ].map(refusal)) {
      expect(await late).toMatchObject({ code: 'stale_claim' });
    }
    expect((await first.listEditQueues()).queues).toMatchObject([{ waiting: 1, failures: 0, batch: null }]);
  });

  test('come in batches of bounded size, and none is left out', async () => {
    const { first, take } = await open();
    const fields = Array.from({ length: 10 }, (_, index) => `field${index}`);
    for (const field of fields)
      await first.submitEdit({ resource, patch: { [field]: 'x'.repeat(1_000_000) } });
    const { held, fields: taken } = await take();
    expect((await first.finishEdits(held)).more).toBe(true);
    expect([taken, (await take()).fields]).toEqual([fields.slice(0, 8), fields.slice(8)]);
  });
});
