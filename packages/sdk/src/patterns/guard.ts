import {
  choosePattern,
  invalidField,
  type Json,
  type JsonObject,
  type Pattern,
  type Situation,
} from '@claimboard/contract';
import type { Methods } from '../methods.ts';
import { applyEdits, coalesce } from './coalesce.ts';
import { once } from './once.ts';
import { rewrite, updateOutside, type OutsideStore } from './update-outside.ts';
import { update, type Change } from './update.ts';
import { withLock } from './with-lock.ts';

export interface Guarded<Value> extends Situation {
  /** A record's key, or the name of the thing in `store`. */
  key: string;
  /** For idempotent work: where it comes from, such as conversation and turn. */
  source?: string;
  /** Given when the data is in an outside system rather than in a record. */
  store?: OutsideStore<Value>;
  signal?: AbortSignal;
}

export interface GuardResult {
  pattern: Pattern;
  outcome: 'applied' | 'skipped';
}

/** Makes a change, given as a function or a merge patch, under the pattern that the decision tree picks. */
export async function guard<Value = Json>(
  client: Methods,
  { key, source, store, signal, ...situation }: Guarded<Value>,
  change: Change<Value> | JsonObject,
): Promise<GuardResult> {
  const pattern = choosePattern(situation);
  const next: Change<Value> =
    typeof change === 'function' ? change : (value) => applyEdits(value, [{ patch: change }]);
  // An outside store has nothing to compare, so there every write is under a lock.
  const write = async (): Promise<void> => {
    await (store
      ? updateOutside(client, key, store, next, { signal })
      : update(client, key, next, { signal }));
  };

  if (pattern === 'once') {
    if (!source) throw invalidField('source', 'is required for idempotent work');
    const { outcome } = await once(client, `${key}@${source}`, write, { signal });
    return { pattern, outcome: outcome === 'ran' ? 'applied' : 'skipped' };
  }
  if (pattern === 'edits') {
    if (typeof change === 'function')
      throw invalidField('change', 'must be a merge patch for bursts, since another caller may apply it');
    await coalesce(
      client,
      key,
      change,
      (edits, batch) => {
        const edit = (value: Value | undefined): Value => applyEdits(value, edits);
        return store
          ? rewrite(store, batch, edit)
          : update(client, key, edit, { lockToken: batch.token, signal });
      },
      { signal },
    );
  } else if (pattern === 'lock_and_cas' && !store) {
    await withLock(client, key, ({ token }) => update(client, key, next, { lockToken: token, signal }), {
      signal,
    });
  } else {
    await write();
  }
  return { pattern, outcome: 'applied' };
}
