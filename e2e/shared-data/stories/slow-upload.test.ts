import { expect } from 'vitest';
import { changePhone, EMPLOYEE, type Employee } from '../test/employee.ts';
import { sharingData } from '../test/fixtures.ts';
import { closedGate, type Gate } from '../test/gate.ts';
import { untilSomeoneWaits } from '../test/observe.ts';

const it = sharingData();

const WITH_BOTH = { ...EMPLOYEE, phone: 'new phone', attachments: ['contract.pdf'] };

function attachAfter(upload: Gate) {
  return async (employee: Employee) => {
    await upload.pass();
    return { ...employee, attachments: [...employee.attachments, 'contract.pdf'] };
  };
}

it('unprotected, a slow upload puts the old phone number back', async ({ hr }) => {
  const upload = closedGate();
  const attaching = hr.edit(attachAfter(upload));
  await upload.reached;

  await hr.edit(changePhone);
  expect(hr.stored().phone).toBe('new phone');
  upload.open();
  await attaching;

  expect(hr.stored()).toEqual({ ...WITH_BOTH, phone: 'old phone' });
});

it('protected, the phone change waits for the upload, and both are kept', async ({
  hr,
  key,
  main,
  background,
}) => {
  const upload = closedGate();
  const attaching = background.updateOutside(key, hr.store, attachAfter(upload));
  await upload.reached;

  const phoning = main.updateOutside(key, hr.store, changePhone);
  await untilSomeoneWaits(main, key);
  expect(hr.calls.writes).toBe(0);
  upload.open();
  await Promise.all([attaching, phoning]);

  expect(hr.stored()).toEqual(WITH_BOTH);
});

it('protected, the upload also keeps a phone number whose writer took no lock', async ({
  hr,
  key,
  background,
}) => {
  const upload = closedGate();
  const attaching = background.updateOutside(key, hr.store, attachAfter(upload));
  await upload.reached;

  await hr.edit(changePhone);
  upload.open();
  await attaching;

  expect(hr.stored()).toEqual(WITH_BOTH);
});
