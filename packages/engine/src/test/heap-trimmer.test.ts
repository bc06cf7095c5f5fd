import { performance } from 'node:perf_hooks';
import { getHeapStatistics } from 'node:v8';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HeapTrimmer, RESTING_STEPS } from '../heap-trimmer.ts';

const heapMegabytes = () => getHeapStatistics().total_physical_size / 1e6;

test('gives back what a burst left once the server has rested for a while, and not before', async () => {
  const use = vi.spyOn(performance, 'eventLoopUtilization');
  onTestFinished(() => use.mockRestore());
  const trimmer = new HeapTrimmer();
  const burst = Array.from({ length: 100 }, () => Array<number>(125_000).fill(0));
  const grown = heapMegabytes();
  burst.length = 0;

  const step = async (times: number, utilization: number) => {
    use.mockReturnValue({ idle: 1 - utilization, active: utilization, utilization });
    while (times-- > 0) await trimmer.step();
  };
  await step(RESTING_STEPS - 1, 0);
  await step(1, 0.5);
  await step(RESTING_STEPS - 1, 0);
  expect(heapMegabytes()).toBeGreaterThan(grown - 50);

  await step(1, 0);
  expect(heapMegabytes()).toBeLessThan(grown - 80);
});
