import { expect, test } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { openCompany, refusal } from './company.ts';

const key = 'employee/42';

describeOnBothDatabases('A record', (newDatabase) => {
  test('is replaced only from the version that was read, which never restarts', async () => {
    const { first, second } = await openCompany(newDatabase);
    await first.putRecord({ key, value: { phone: '1' }, ifVersion: 0, session: 'main' });
    for (const ifVersion of [0, 2]) {
      for (const stale of [
        second.putRecord({ key, value: 'lost', ifVersion }),
        second.deleteRecord({ key, ifVersion }),
      ].map(refusal)) {
        expect(await stale).toMatchObject({
          code: 'version_conflict',
          current: { version: 1, value: { phone: '1' } },
        });
      }
    }
    await second.deleteRecord({ key, ifVersion: 1 });
    expect(await refusal(first.getRecord({ key }))).toMatchObject({ code: 'not_found' });
    expect((await first.listRecords()).records).toEqual([]);
    expect(await refusal(first.putRecord({ key, value: 1, ifVersion: 1 }))).toMatchObject({ current: null });
    await first.putRecord({ key, value: null, ifVersion: 0 });

    expect((await first.listRecordVersions({ key })).versions).toMatchObject([
      { version: 3, value: null, deleted: false },
      { version: 2, deleted: true, member: 'research-2' },
      { version: 1, member: 'research-1', session: 'main' },
    ]);
  });

  test('keeps all of 50 patches to different fields', async () => {
    const { first } = await openCompany(newDatabase);
    const fields = Array.from({ length: 50 }, (_, index) => [`field${index}`, index] as const);
    await Promise.all(fields.map(([field, value]) => first.patchRecord({ key, patch: { [field]: value } })));
    expect((await first.getRecord({ key })).record).toMatchObject({
      version: 50,
      value: Object.fromEntries(fields),
    });
  });

  test('keeps any JSON exactly, or refuses it', async () => {
    const { first } = await openCompany(newDatabase);
    const odd = JSON.parse('{"__proto__": {"a": "\\u0000"}, "名": "", "n": 6.02e23}');
    for (const [index, value] of ['', '{"a":1}', false, 0, [], odd].entries()) {
      await first.putRecord({ key, value, ifVersion: index });
      expect(JSON.stringify((await first.getRecord({ key })).record.value)).toBe(JSON.stringify(value));
    }
    const { record } = await first.patchRecord({
      key,
      patch: '{"__proto__": {"b": 1}, "名": null}' as never,
    });
    expect(JSON.stringify(record.value)).toBe('{"__proto__":{"a":"\\u0000","b":1},"n":6.02e+23}');
    expect(
      await refusal(first.patchRecord({ key, patch: { id: JSON.parse('1234567890123456789') } })),
    ).toMatchObject({ field: 'patch' });
    expect(await refusal(first.patchRecord({ key, patch: [1] as never }))).toMatchObject({ field: 'patch' });

    await first.patchRecord({ key, patch: { a: 'x'.repeat(600_000) } });
    expect(await refusal(first.patchRecord({ key, patch: { b: 'x'.repeat(600_000) } }))).toMatchObject({
      code: 'too_large',
    });
  });

  test("keeps its key's case, though its lock does not", async () => {
    const { first, second } = await openCompany(newDatabase);
    for (const spelling of ['Ab', 'aB'])
      await first.putRecord({ key: spelling, value: spelling, ifVersion: 0 });
    expect((await first.listRecords({ q: 'ab' })).records).toHaveLength(2);
    await second.lock(['AB']);
    expect(await refusal(first.deleteRecord({ key: 'aB', ifVersion: 1 }))).toMatchObject({ code: 'locked' });
  });

  test('that is locked takes only the token of the exclusive lock', async () => {
    const { first, second } = await openCompany(newDatabase);
    const change = { key, patch: { a: 1 } };
    const shared = await first.lock(['employee'], { mode: 'shared' });
    expect(await refusal(first.patchRecord({ ...change, ...shared.held }))).toMatchObject({ code: 'locked' });
    await first.releaseLock(shared.held);

    const { held, fence } = await first.lock(['employee']);
    const elsewhere = await second.lock(['other']);
    expect(await refusal(first.patchRecord(change))).toMatchObject({ code: 'locked' });
    expect(await refusal(second.patchRecord({ ...change, ...elsewhere.held }))).toMatchObject({
      code: 'locked',
    });
    expect(await refusal(second.patchRecord({ ...change, ...held }))).toMatchObject({ code: 'forbidden' });
    await first.patchRecord({ ...change, ...held });
    expect((await first.listRecordVersions({ key })).versions).toMatchObject([{ fence }]);
  });

  test('is not opened by a lock on a part of it, nor written once an outer lock is lost', async () => {
    const { first, founder } = await openCompany(newDatabase);
    const write = { key, value: 1, ifVersion: 0 };
    const part = await first.lock([`${key}/phone`]);
    expect(await refusal(first.putRecord({ ...write, ...part.held }))).toMatchObject({ code: 'locked' });
    await first.releaseLock(part.held);

    const [outer, inner] = [await first.lock([key]), await first.lock(['other'])];
    const tokens = { ...inner.held, otherLockTokens: [outer.token] };
    await first.putRecord({ ...write, ...tokens });
    await founder.breakLock({ lockId: outer.id, reason: 'Stuck' });
    expect(await refusal(first.putRecord({ ...write, ifVersion: 1, ...tokens }))).toMatchObject({
      code: 'stale_lock',
    });
  });

  test('names the claim that it was written under, and refuses a replaced one', async () => {
    const { issue, first, founder, history } = await openCompany(newDatabase);
    const taskId = await issue();
    const change = { key, patch: { a: 1 }, claimToken: (await first.take()).claim.token };
    await first.patchRecord(change);
    expect((await history(taskId)).at(-1)).toMatchObject({
      type: 'record.written',
      attempt: 1,
      detail: { resources: [key] },
    });
    await founder.reassignTask({ taskId, reason: 'Stuck' });
    for (const claimToken of [change.claimToken, 'made up']) {
      expect(await refusal(first.patchRecord({ ...change, claimToken }))).toMatchObject({
        code: 'stale_claim',
      });
    }
  });
});
