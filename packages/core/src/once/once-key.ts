import { ClaimboardError, type Json, type OnceKey } from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import { presentLease } from '../leases/lease-row.ts';
import type { OnceKeyRow } from '../state/shared-data-rows.ts';
import { optionalIsoTime } from '../text/time.ts';

/** An expired key is as good as gone, whether or not it has been swept yet. */
export function findOnceKey(tx: Tx, key: string): OnceKeyRow | null {
  const once = tx.state.get('OnceKey', key);
  return once && once.expiresAt > tx.now ? once : null;
}

export function requireOnceKey(tx: Tx, key: string): OnceKeyRow {
  const once = findOnceKey(tx, key);
  if (!once) throw new ClaimboardError('not_found', `There is no once key "${key}".`);
  return once;
}

export function resultOf({ result }: OnceKeyRow): { result?: Json } {
  return result === null ? {} : { result: JSON.parse(result) as Json };
}

export function presentOnceKey(
  tx: Tx,
  { key, state, attempt, skips, leaseId, expiresAt }: Omit<OnceKeyRow, 'result'>,
): OnceKey {
  return {
    key,
    state,
    attempt,
    skips,
    run: presentLease(tx.state.get('Lease', leaseId)!),
    expiresAt: optionalIsoTime(expiresAt),
  };
}
