import { isProblem, limits, type Json, type SharedRecord } from '@claimboard/contract';
import { claimTokenAround, heldAround } from '../holding/ambient.ts';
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
  const lockToken = options.lockToken ?? around[0]?.token;
  // An outer lock may be the one that opens the record, and losing any of them must stop the write.
  const otherLockTokens = around.map(({ token }) => token).filter((token) => token !== lockToken);
  const tokens = { lockToken, otherLockTokens, claimToken };
  const giveUpAt = performance.now() + waitSeconds * 1000;

  for (let conflicts = 0; ; conflicts++) {
    const current = await client.getRecord({ key }, { signal }).catch((error: unknown) => {
      if (!isProblem(error, 'not_found')) throw error;
    });
    const value = await change(current?.record.value as Value | undefined);
    try {
      const write = { key, value: value as Json, ifVersion: current?.record.version ?? 0, ...tokens };
      const { record } = await client.putRecord(write, { signal });
      return { ...record, value: record.value as Value };
    } catch (error) {
      if (!isProblem(error, 'version_conflict', 'locked')) throw error;
      // The caller's own lock, shared or on a part of the record, will not end while it waits.
      const isOwnLock = around.some(({ fence }) => fence === error.problem.fence);
      if (isOwnLock || performance.now() >= giveUpAt) throw error;
    }
    // A random share of a growing pause, so that writers who met once do not meet again.
    await pause(Math.random() * Math.min(FIRST_PAUSE_MS * 2 ** conflicts, LONGEST_PAUSE_MS), signal);
  }
}
