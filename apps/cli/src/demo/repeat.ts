import { isProblem } from '@claimboard/sdk';
import { between } from './chance.ts';
import { pause } from './pause.ts';

export interface Rhythm {
  firstAfterSeconds: number;
  /** About how long to rest between one play's end and the next. */
  restSeconds: number;
}

/** Refusals are what the demo shows, and the person can cause more from the board at any moment. */
function isRefusal(error: unknown): boolean {
  return isProblem(error) && error.problem.status < 500;
}

/** Waits for every part of a scene, so that a refusal of one leaves no other running unwatched. */
export async function allEnded(parts: Promise<unknown>[]): Promise<void> {
  for (const part of await Promise.allSettled(parts)) {
    if (part.status === 'rejected' && !isRefusal(part.reason)) throw part.reason;
  }
}

/** Plays a scene again and again until the signal aborts. Never rejects. */
export async function repeat(scene: () => Promise<void>, rhythm: Rhythm, signal: AbortSignal): Promise<void> {
  let seconds = rhythm.firstAfterSeconds;
  while (!signal.aborted) {
    try {
      await pause(seconds, signal);
      await scene();
    } catch (error) {
      if (!signal.aborted && !isRefusal(error)) console.error('A simulated agent hit a fault:', error);
    }
    seconds = rhythm.restSeconds * between(0.5, 1.5);
  }
}
