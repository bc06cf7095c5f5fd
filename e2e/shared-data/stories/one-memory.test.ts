import { expect } from 'vitest';
import type { Employee } from '../test/employee.ts';
import { sharingData } from '../test/fixtures.ts';
import { closedGate } from '../test/gate.ts';

const it = sharingData();

const AS_SAID = 'Prefers morning meetings.';
const AS_EXTRACTED = 'Likes to meet before noon.';

/** Looks for the memory first, which is no help against another wording of it. */
function remember(memory: string) {
  return (employee: Employee) => ({ ...employee, memories: [...new Set([...employee.memories, memory])] });
}

it('unprotected, the main agent and the extractor save one memory twice', async ({ hr }) => {
  const thinking = closedGate();
  const saving = thinking.pass().then(() => hr.edit(remember(AS_SAID)));

  await hr.edit(remember(AS_EXTRACTED));
  thinking.open();
  await saving;

  expect(hr.stored().memories).toEqual([AS_EXTRACTED, AS_SAID]);
});

it('protected, the extractor skips the memory while it is being saved, and afterwards', async ({
  hr,
  key,
  main,
  background,
}) => {
  const source = `${key}/conversation/7/turn/3`;
  const extract = () => background.once(source, () => hr.edit(remember(AS_EXTRACTED)));
  const thinking = closedGate();
  const saving = main.once(source, async () => {
    await thinking.pass();
    await hr.edit(remember(AS_SAID));
  });
  await thinking.reached;

  expect(await extract()).toMatchObject({ outcome: 'skip', state: 'running', session: 'main' });
  thinking.open();
  await saving;
  expect(await extract()).toMatchObject({ outcome: 'skip', state: 'done', session: 'main' });

  expect(hr.stored().memories).toEqual([AS_SAID]);
  expect(hr.calls.writes).toBe(1);
});
