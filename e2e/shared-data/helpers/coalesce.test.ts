import { expect, vi } from 'vitest';
import { applyEdits, type ApplyBatch, type Edit, type Json } from '@claimboard/sdk';
import { sharingData } from '../test/fixtures.ts';
import { closedGate } from '../test/gate.ts';
import { untilEditsWait, valueOf } from '../test/observe.ts';

const it = sharingData();

it('makes one next batch of the edits that arrive during a batch', async ({ main, background, key }) => {
  const writing = closedGate();
  const batches: Json[][] = [];
  const apply = (edits: Edit[]) => {
    batches.push(edits.map(({ patch }) => patch));
    return writing.pass();
  };
  const calls = [main.coalesce(key, { name: 'new name' }, apply)];
  await writing.reached;

  calls.push(background.coalesce(key, { phone: 'new phone' }, apply));
  await untilEditsWait(main, key, 1);
  calls.push(main.coalesce(key, { address: 'new address' }, apply));
  await untilEditsWait(main, key, 2);
  writing.open();

  expect((await Promise.all(calls)).map(({ status }) => status)).toEqual(['applied', 'applied', 'applied']);
  expect(batches).toEqual([[{ name: 'new name' }], [{ phone: 'new phone' }, { address: 'new address' }]]);
});

it('applies a null and then an object in order, so that the old fields are gone', async ({ main, key }) => {
  await main.update(key, () => ({ address: { street: 'old street', floor: 3 } }));
  await main.submitEdit({ resource: key, patch: { address: null } });

  await main.coalesce(key, { address: { street: 'new street' } }, (edits) =>
    main.update(key, (employee) => applyEdits(employee, edits)),
  );

  expect(await valueOf(main, key)).toEqual({ address: { street: 'new street' } });
});

it('parks an edit whose apply keeps failing, throws, and holds back the next edit', async ({ main, key }) => {
  const cause = new Error('The HR service is down.');
  const apply = vi.fn<ApplyBatch>().mockRejectedValue(cause);

  await expect(main.coalesce(key, { phone: 'new phone' }, apply)).rejects.toMatchObject({
    code: 'wrong_status',
    message: expect.stringContaining(cause.message),
    problem: { editStatus: 'parked' },
    cause,
  });
  await expect(main.coalesce(key, { name: 'new name' }, apply, { waitSeconds: 0 })).rejects.toMatchObject({
    code: 'locked',
    problem: { editStatus: 'waiting' },
  });
  expect(apply.mock.calls.map(([, { attempt }]) => attempt)).toEqual([1, 2, 3, 4, 5]);
});

it("takes a batch inside work on the task's own resource", async ({ main, key, team }) => {
  const { id: taskId } = await team.issue({ resources: [key] });
  const apply: ApplyBatch = (edits) => main.update(key, (employee) => applyEdits(employee, edits));

  await main.work(() =>
    main.coalesce(key, { phone: 'new phone' }, apply, { waitSeconds: 0 }).then(() => 'Done.'),
  );

  expect((await main.listRecordVersions({ key })).versions).toMatchObject([
    { taskId, value: { phone: 'new phone' } },
  ]);
});

it('refuses to wait for a lock that it is inside of', async ({ main, key }) => {
  const nested = main.withLock(key, () => main.coalesce(key, { phone: 'new phone' }, () => undefined));

  await expect(nested).rejects.toMatchObject({ code: 'deadlock' });
});
