import type { Edit, Json, JsonObject, SharedRecord } from '@claimboard/contract';
import type { Held } from '../holding/hold.ts';
import type { Methods } from '../methods.ts';
import { coalesce, type ApplyBatch, type CoalesceOptions } from './coalesce.ts';
import { guard, type Guarded, type GuardResult } from './guard.ts';
import { once, type OnceOptions, type OnceResult } from './once.ts';
import { updateOutside, type OutsideStore } from './update-outside.ts';
import { update, type Change, type UpdateOptions } from './update.ts';
import { withLock, type LockOptions } from './with-lock.ts';

export interface Patterns {
  /** Waits in line for the lock, keeps it alive while `run` runs, and releases it. Throws if it was lost. */
  withLock: <Result>(
    resources: string | string[],
    run: (lock: Held) => Result | Promise<Result>,
    options?: LockOptions,
  ) => Promise<Result>;
  /** Reads a record, changes it and writes it back, and starts again if someone else wrote first. */
  update: <Value = Json>(
    key: string,
    change: Change<Value>,
    options?: UpdateOptions,
  ) => Promise<Omit<SharedRecord, 'value'> & { value: Value }>;
  /** Runs the work unless it has run, or is running, under this key. */
  once: <Result>(
    key: string,
    run: (held: Held & { attempt: number }) => Result | Promise<Result>,
    options?: OnceOptions,
  ) => Promise<OnceResult<Result>>;
  /** Submits an edit, and resolves once it is applied: by this caller with all that are waiting, or by another. */
  coalesce: (
    resource: string,
    patch: JsonObject,
    apply: ApplyBatch,
    options?: CoalesceOptions,
  ) => Promise<Edit>;
  /** Locks, lets `change` take its time, reads again at the last moment, and writes only what changed. */
  updateOutside: <Value>(
    resource: string,
    store: OutsideStore<Value>,
    change: (copy: Value, held: Held) => Value | Promise<Value>,
    options?: Omit<LockOptions, 'mode'>,
  ) => Promise<Value>;
  /** Makes a change under the pattern that suits the situation. */
  guard: <Value = Json>(target: Guarded<Value>, change: Change<Value> | JsonObject) => Promise<GuardResult>;
}

export function createPatterns(client: Methods): Patterns {
  return {
    withLock: (...args) => withLock(client, ...args),
    update: (...args) => update(client, ...args),
    once: (...args) => once(client, ...args),
    coalesce: (...args) => coalesce(client, ...args),
    updateOutside: (...args) => updateOutside(client, ...args),
    guard: (...args) => guard(client, ...args),
  };
}
