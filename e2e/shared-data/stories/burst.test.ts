import { expect } from 'vitest';
import { EMPLOYEE } from '../test/employee.ts';
import { sharingData } from '../test/fixtures.ts';
import { closedGate } from '../test/gate.ts';
import { untilEditsWait } from '../test/observe.ts';

const it = sharingData();

const BURST: Record<string, string>[] = [
  { name: 'new name' },
  { phone: 'new phone' },
  { address: 'new address' },
];

it('unprotected, a burst of three changes costs three reads and three writes, and keeps only the last', async ({
  hr,
}) => {
  const handlers = BURST.map((patch) => {
    const gate = closedGate();
    return { gate, done: hr.edit((employee) => gate.pass().then(() => ({ ...employee, ...patch }))) };
  });
  await Promise.all(handlers.map(({ gate }) => gate.reached));

  for (const { gate, done } of handlers) {
    gate.open();
    await done;
  }

  expect(hr.calls).toEqual({ reads: 3, writes: 3 });
  expect(hr.stored()).toEqual({ ...EMPLOYEE, address: 'new address' });
});

it('protected, it costs one read and one write, and keeps all three', async ({ hr, key, main, team }) => {
  // The lock stands in for the gathering time, which a busy machine could outlast.
  const { lock } = await team.rival.acquireLock({ resources: [key] });
  const changing = BURST.map((patch) => main.guard({ key, store: hr.store, bursts: true }, patch));
  await untilEditsWait(main, key, BURST.length);

  await team.rival.releaseLock({ lockToken: lock.token });
  await Promise.all(changing);

  expect(hr.calls).toEqual({ reads: 1, writes: 1 });
  expect(hr.stored()).toEqual({ ...EMPLOYEE, name: 'new name', phone: 'new phone', address: 'new address' });
});
