import { performance } from 'node:perf_hooks';
import { getHeapStatistics } from 'node:v8';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HeapTrimmer } from '../heap-trimmer.ts';

const heapMegabytes = () => getHeapStatistics().total_physical_size / 1e6;

test('gives back what a burst left once the server rests, and not before', async () => {
  const use = vi.spyOn(performance, 'eventLoopUtilization');
  onTestFinished(() => use.mockRestore());
  const trimmer = new HeapTrimmer();
  const burst = Array.from({ length: 100 }, () => Array<number>(125_000).fill(0));
  const grown = heapMegabytes();
  burst.length = 0;

  use.mockReturnValue({ idle: 1, active: 1, utilization: 0.5 });
  await trimmer.step();
  expect(heapMegabytes()).toBeGreaterThan(grown - 50);

  use.mockReturnValue({ idle: 1, active: 0, utilization: 0 });
  await trimmer.step();
  expect(heapMegabytes()).toBeLessThan(grown - 80);
});
