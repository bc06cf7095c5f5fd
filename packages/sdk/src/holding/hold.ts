import { isProblem } from '@claimboard/contract';
import type { Methods } from '../methods.ts';
import { pause } from '../pause.ts';
import { inside, type Grant } from './ambient.ts';

export const SELF_RENEWED_LEASE_SECONDS = 60;

export interface Held {
  token: string;
  fence: number;
  /** Aborts when the lease is lost or the caller stops. Pass it to whatever takes long. */
  signal: AbortSignal;
  /** Renews the lease now, and throws if it is lost. Call it just before changing a system that checks no fence. */
  confirm: () => Promise<void>;
}

export interface HoldOptions {
  /** The default is 60, as the SDK renews it. */
  leaseSeconds?: number;
  signal?: AbortSignal;
}

interface Holding {
  grant: Grant;
  renew: (signal: AbortSignal) => Promise<unknown>;
  stop: AbortSignal | undefined;
}

/** Runs code under a lease, which it renews three times in each term. An outage is not a loss: the server decides that. */
export async function hold<Result>(
  client: Methods,
  { grant, renew, stop }: Holding,
  run: (held: Held) => Result | Promise<Result>,
): Promise<Result> {
  const interrupted = new AbortController();
  const finished = new AbortController();
  const interrupt = (): void => interrupted.abort(stop?.reason);
  if (stop?.aborted) interrupt();
  stop?.addEventListener('abort', interrupt);

  const noteLoss = (error: unknown): boolean => {
    const isLoss = isProblem(error) && error.problem.status < 500;
    if (isLoss && !finished.signal.aborted) interrupted.abort(error);
    return isLoss;
  };
  const keepAlive = async (): Promise<void> => {
    // A long lease is renewed early all the same, since renewing is how the holder hears that it was replaced.
    await pause(Math.min(grant.leaseSeconds / 3, 20) * 1000, finished.signal);
    if (finished.signal.aborted) return;
    const isLost = await renew(finished.signal).then(() => false, noteLoss);
    if (!isLost) void keepAlive();
  };
  const confirm = async (): Promise<void> => {
    await renew(finished.signal).catch((error: unknown) => {
      noteLoss(error);
      throw error;
    });
    interrupted.signal.throwIfAborted();
  };

  void keepAlive();
  try {
    return await inside(client, grant, () =>
      run({ token: grant.token, fence: grant.fence, signal: interrupted.signal, confirm }),
    );
  } finally {
    finished.abort();
    stop?.removeEventListener('abort', interrupt);
  }
}
