/** Waits, but returns early when the signal aborts. Works in browsers too, unlike node:timers. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, milliseconds);
    signal?.addEventListener('abort', finish);
  });
}

/** Doubles from 100 ms to 3 s, with jitter so that agents cut off together do not return together. */
export function retryDelayMs(failures: number): number {
  return Math.min(100 * 2 ** failures, 3000) * (0.5 + Math.random() / 2);
}
