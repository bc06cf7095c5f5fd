import { expect, test } from 'vitest';
import { runBatch } from '../commands/run-batch.ts';
import type { Command } from '../commands/command.ts';
import { NEVER } from '../text/time.ts';
import type { ChannelRow } from './channel-rows.ts';
import { KeptSnapshot } from './kept-snapshot.ts';
import { defineQuery, type Read } from './query.ts';
import type { TaskRow } from './rows.ts';
import type { AnyRow } from './tables.ts';

const queue = defineQuery('Task', { by: [], order: ['id'], later: () => [] });

/** Over the tasks 10, 20, 30 and so on, and any text. */
function open(body = '') {
  const ids = new Set(Array.from({ length: 500 }, (_, index) => 10 * (index + 1)));
  const reads: Read[] = [];
  const answer = (read: Read): AnyRow[] => {
    reads.push(read);
    if ('values' in read) return read.values.map((taskId) => ({ taskId, body }));
    const front = [...ids].sort((left, right) => left - right).slice(0, read.limit);
    return front.map((id) => ({ id }));
  };
  const kept = new KeptSnapshot(async (some) => some.map(answer));
  let channel = { id: 1, commits: 0, wakeAt: NEVER } as ChannelRow;
  const run = async (command: Command['run']) => {
    const moment = { channel, now: 0, upSince: 0 };
    const { snapshot, committed } = kept.take(moment);
    const batch = await runBatch(snapshot, moment, [{ run: command }]);
    const tasks = batch.changes.find(({ table }) => table === 'Task');
    for (const id of tasks?.deletes ?? []) ids.delete(id as number);
    for (const { id } of tasks?.inserts ?? []) ids.add(id as number);
    committed(batch.changes, (channel = batch.channel));
    return (batch.outcomes[0] as { result: unknown }).result;
  };
  const take = () =>
    run(({ state }) => {
      const { id } = state.first(queue, [], 1)[0]!;
      state.delete('Task', id);
      return id;
    });
  const add = (id: number) => run(({ state }) => state.put('Task', { id } as TaskRow));
  return { reads, run, take, add };
}

test('a kept front stays in order as rows join it or fall behind it, and is seldom read again', async () => {
  const { reads, take, add } = open();
  const taken = [];
  for (let count = 0; count < 100; count++) taken.push(await take());
  for (const id of [5, 1015, 2995]) await add(id);
  for (let count = 0; count < 203; count++) taken.push(await take());

  const tens = Array.from({ length: 300 }, (_, index) => 10 * (index + 1));
  const later = [...tens.slice(100), 5, 1015, 2995].sort((left, right) => left - right);
  expect(taken).toEqual([...tens.slice(0, 100), ...later]);
  expect(reads.length).toBeLessThan(12);
});

test.each([
  ['short texts are kept', 100, 1],
  ['long ones are let go', 5_000_000, 2],
])('%s', async (_name, length, expectedReads) => {
  const { reads, run } = open('x'.repeat(length));
  for (const _ of [1, 2]) await run(({ state }) => state.get('TaskText', 10));
  expect(reads).toHaveLength(expectedReads);
});
