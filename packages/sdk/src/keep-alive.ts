import { isProblem } from '@claimboard/contract';
import { pause } from './pause.ts';

/**
 * Renews a lease three times in each of its terms, until `signal` aborts or the server refuses.
 * Resolves with the refusal, if there was one. An outage is not a loss: the server decides that.
 */
export async function keepAlive(
  leaseSeconds: number,
  renew: () => Promise<unknown>,
  signal: AbortSignal,
): Promise<Error | undefined> {
  // A long lease is renewed early all the same, since renewing is how the holder hears that it was replaced.
  const intervalMs = Math.min(leaseSeconds / 3, 20) * 1000;
  for (;;) {
    await pause(intervalMs, signal);
    if (signal.aborted) return undefined;
    try {
      await renew();
    } catch (error) {
      if (isProblem(error) && error.problem.status < 500) return error;
    }
  }
}
