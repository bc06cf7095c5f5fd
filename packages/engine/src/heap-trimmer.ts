import { performance } from 'node:perf_hooks';
import { getHeapStatistics } from 'node:v8';

/** The server is at rest while its thread works for less than this share of the time. */
const RESTING_SHARE = 0.05;
/** The collection also drops optimised code, which the next burst must make again. So a short lull is not enough. */
export const RESTING_STEPS = 8;
/** Less is not worth a pause. */
const LEAST_GROWTH_BYTES = 24_000_000;

function heapBytes(): number {
  return getHeapStatistics().total_physical_size;
}

/** Only the inspector offers a collection that also shrinks the heap. A session within the process opens no port. */
async function collectAndShrink(): Promise<void> {
  const { Session } = await import('node:inspector/promises');
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage').finally(() => session.disconnect());
}

/** Gives back the heap that a burst has left. V8 would keep it until the next collection, and a resting server causes none. */
export class HeapTrimmer {
  #lastLook = performance.eventLoopUtilization();
  #leastBytes = heapBytes();
  #restedSteps = 0;

  async step(): Promise<void> {
    const { utilization } = performance.eventLoopUtilization(this.#lastLook);
    this.#lastLook = performance.eventLoopUtilization();
    this.#restedSteps = utilization > RESTING_SHARE ? 0 : this.#restedSteps + 1;
    const bytes = heapBytes();
    this.#leastBytes = Math.min(this.#leastBytes, bytes);
    if (this.#restedSteps < RESTING_STEPS || bytes - this.#leastBytes < LEAST_GROWTH_BYTES) return;
    if (process.features.inspector) await collectAndShrink();
    this.#leastBytes = heapBytes();
    this.#restedSteps = 0;
  }
}
