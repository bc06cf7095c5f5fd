import { setTimeout as sleep } from 'node:timers/promises';

/** Rejects when the signal aborts, which ends whatever was waiting. */
export function pause(seconds: number, signal: AbortSignal): Promise<void> {
  return sleep(seconds * 1000, undefined, { signal });
}
