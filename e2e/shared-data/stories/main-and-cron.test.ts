import { expect } from 'vitest';
import { addLeave, EMPLOYEE } from '../test/employee.ts';
import { sessionOf, sharingData } from '../test/fixtures.ts';
import { closedGate, type Gate } from '../test/gate.ts';
import { untilSomeoneWaits } from '../test/observe.ts';

const it = sharingData().extend('cron', ({ team }) => sessionOf(team.worker, 'cron:leave'));

// Both change one field, so reading again at the last moment would not be enough.
const accrueTwoDays = addLeave(2);

function grantFiveDaysAfter(thinking: Gate) {
  return async (employee = EMPLOYEE) => {
    await thinking.pass();
    return addLeave(5)(employee);
  };
}

it("unprotected, the main session wipes out the cron session's two days of leave", async ({ hr }) => {
  const thinking = closedGate();
  const granting = hr.edit(grantFiveDaysAfter(thinking));
  await thinking.reached;

  await hr.edit(accrueTwoDays);
  thinking.open();
  await granting;

  expect(hr.calls.writes).toBe(2);
  expect(hr.stored().leaveDays).toBe(5);
});

it('protected, the cron session waits its turn, though both have one token', async ({
  hr,
  key,
  main,
  cron,
}) => {
  const target = { key, store: hr.store, severalWriters: true };
  const thinking = closedGate();
  const granting = main.guard(target, grantFiveDaysAfter(thinking));
  await thinking.reached;

  const accruing = cron.guard(target, accrueTwoDays);
  await untilSomeoneWaits(main, key);
  thinking.open();
  await Promise.all([granting, accruing]);

  expect(hr.stored().leaveDays).toBe(7);
});

it("protected in a record, the main session starts again from the cron session's write", async ({
  key,
  main,
  cron,
}) => {
  const thinking = closedGate();
  const granting = main.update(key, grantFiveDaysAfter(thinking));
  await thinking.reached;

  await cron.update(key, accrueTwoDays);
  thinking.open();
  await granting;

  expect((await main.listRecordVersions({ key })).versions).toMatchObject([
    { session: 'main', value: { leaveDays: 7 } },
    { session: 'cron:leave', value: { leaveDays: 2 } },
  ]);
});
