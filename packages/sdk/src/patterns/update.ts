import { isProblem, limits, type Json, type Reply, type SharedRecord } from '@claimboard/contract';
import { claimTokenAround, heldAround, type Grant } from '../holding/ambient.ts';
import type { Methods } from '../methods.ts';
import { pause } from '../pause.ts';

/** Gets the current value, or undefined if there is none, and returns the new one. It may be called more than once. */
export type Change<Value> = (current: Value | undefined) => Value | Promise<Value>;

export interface UpdateOptions {
  /** How long to keep trying while other writers get in first, or hold the lock. The default is 60. */
  waitSeconds?: number;
  /** The defaults are those of the `withLock` and `work` that this runs in. */
  lockToken?: string;
  claimToken?: string;
  signal?: AbortSignal;
}

const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 2000;

export async function update<Value = Json>(
  client: Methods,
  key: string,
  change: Change<Value>,
  options: UpdateOptions = {},
): Promise<Omit<SharedRecord, 'value'> & { value: Value }> {
  const { signal, waitSeconds = limits.waitSeconds, claimToken = claimTokenAround(client) } = options;
  const around = heldAround(client)?.filter(({ kind }) => kind !== 'claim') ?? [];
  const ownLockBehind = (refusal: unknown): Grant | undefined =>
    around.find(({ fence }) => isProblem(refusal, 'locked') && fence === refusal.problem.fence);
  const giveUpAt = performance.now() + waitSeconds * 1000;

  for (let conflicts = 0; ; conflicts++) {
    const current = await client.getRecord({ key }, { signal }).catch((error: unknown) => {
      if (!isProblem(error, 'not_found')) throw error;
    });
    const value = await change(current?.record.value as Value | undefined);
    const write = { key, value: value as Json, ifVersion: current?.record.version ?? 0, claimToken };
    const put = (lockToken?: string): Promise<Reply<'putRecord'>> =>
      client.putRecord({ ...write, lockToken }, { signal });
    try {
      const { record } = await put(options.lockToken ?? around[0]?.token).catch((error: unknown) => {
        // Under nested locks, the one on this record may be an outer one.
        const own = ownLockBehind(error);
        if (!own) throw error;
        return put(own.token);
      });
      return { ...record, value: record.value as Value };
    } catch (error) {
      // A shared lock of the caller's own will not end while it waits.
      const mayPass = isProblem(error, 'version_conflict', 'locked') && !ownLockBehind(error);
      if (!mayPass || performance.now() >= giveUpAt) throw error;
    }
    // A random share of a growing pause, so that writers who met once do not meet again.
    await pause(Math.random() * Math.min(FIRST_PAUSE_MS * 2 ** conflicts, LONGEST_PAUSE_MS), signal);
  }
}
