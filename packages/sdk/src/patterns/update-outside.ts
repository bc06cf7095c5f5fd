import type { Held } from '../holding/hold.ts';
import type { Methods } from '../methods.ts';
import { withLock, type LockOptions } from './with-lock.ts';

/** One thing in a system with no version field, which can only be read and written whole. */
export interface OutsideStore<Value> {
  read: (held: Held) => Value | Promise<Value>;
  write: (value: Value, held: Held) => unknown;
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** Carries what differs between `before` and `after` over to `fresh`. A list counts as one value. */
function carryChanges(before: unknown, after: unknown, fresh: unknown): unknown {
  if (JSON.stringify(before) === JSON.stringify(after)) return fresh;
  if (!isPlainObject(after) || !isPlainObject(fresh)) return after;

  const was = new Map(isPlainObject(before) ? Object.entries(before) : []);
  const wanted = new Map(Object.entries(after));
  const merged = new Map(Object.entries(fresh));
  for (const field of new Set([...was.keys(), ...wanted.keys()])) {
    const value = carryChanges(was.get(field), wanted.get(field), merged.get(field));
    if (value === undefined) merged.delete(field);
    else merged.set(field, value);
  }
  return Object.fromEntries(merged);
}

/** Reads, changes and writes with nothing slow in between, and only while the lease is still held. */
export async function rewrite<Value>(
  store: OutsideStore<Value>,
  held: Held,
  change: (fresh: Value) => Value,
): Promise<Value> {
  const value = change(await store.read(held));
  await held.confirm();
  await store.write(value, held);
  return value;
}

/** The last-moment re-read, which also keeps what was written meanwhile by someone who took no lock. */
export function updateOutside<Value>(
  client: Methods,
  resource: string,
  store: OutsideStore<Value>,
  change: (copy: Value, held: Held) => Value | Promise<Value>,
  options?: Omit<LockOptions, 'mode'>,
): Promise<Value> {
  const run = async (held: Held): Promise<Value> => {
    const before = structuredClone(await store.read(held));
    const after = await change(structuredClone(before), held);
    if (after === undefined) throw new TypeError('The change must return the new value.');
    return rewrite(store, held, (fresh) => carryChanges(before, after, fresh) as Value);
  };
  return withLock(client, resource, run, options);
}
