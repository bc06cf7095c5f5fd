import assert from 'node:assert/strict';
import { settle } from '../postgres.ts';
import type { Stage, Trial } from '../workload.ts';
import { sampleTask, type SampleTask } from './sample.ts';

export interface Counts {
  pending: number;
  inProgress: number;
  done: number;
  /** Outputs found where the system stores them. */
  outputs: number;
}

/** What a system provides to take part in this workload. */
export interface Queue extends Pick<Trial, 'url' | 'cycle'> {
  /** Of its PostgreSQL database, if it has one. */
  databaseUrl: string | undefined;
  add: (tasks: SampleTask[]) => Promise<unknown>;
  count: () => Promise<Counts>;
}

const TASKS_PER_CALL = 1000;

/** Fills and checks every queue in the same way. */
export function queueTrial(queue: Queue, { options, signal }: Stage): Trial {
  let added = 0;
  return {
    url: queue.url,
    cycle: queue.cycle,
    async prepare(expectedCycles) {
      // The queue starts as far above the wanted length as it will end below it.
      const wanted = (await queue.count()).done + options.queued + Math.round(expectedCycles / 2);
      while (added < wanted) {
        signal.throwIfAborted();
        const length = Math.min(TASKS_PER_CALL, wanted - added);
        await queue.add(Array.from({ length }, () => sampleTask(++added)));
      }
      if (queue.databaseUrl) await settle(queue.databaseUrl);
    },
    async verify(cycles) {
      const expected: Counts = { pending: added - cycles, inProgress: 0, done: cycles, outputs: cycles };
      assert.deepEqual(await queue.count(), expected);
    },
  };
}
