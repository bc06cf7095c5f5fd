import { performance } from 'node:perf_hooks';
import { getHeapStatistics } from 'node:v8';

/** The server is at rest while its thread works for less than this share of the time. */
const RESTING_SHARE = 0.05;
/** Less is not worth a pause. */
const LEAST_GROWTH_BYTES = 12_000_000;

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

  /** Acts only if the server has rested since the last step, so that the pause falls in no burst. */
  async step(): Promise<void> {
    const { utilization } = performance.eventLoopUtilization(this.#lastLook);
    this.#lastLook = performance.eventLoopUtilization();
    const bytes = heapBytes();
    this.#leastBytes = Math.min(this.#leastBytes, bytes);
    if (utilization > RESTING_SHARE || bytes - this.#leastBytes < LEAST_GROWTH_BYTES) return;
    if (process.features.inspector) await collectAndShrink();
    this.#leastBytes = heapBytes();
  }
}
