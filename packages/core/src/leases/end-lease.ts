import type { LeaseOutcome } from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import { settleBatch } from '../edits/queue.ts';
import { unmark } from '../locks/marks.ts';
import type { LeaseRow } from '../state/shared-data-rows.ts';
import { emitForLease, EVENT_FAMILY, resourcesOf, saveLease } from './lease-row.ts';

/** The one way in which a lease or a wait ends, however it ends. It frees whatever the lease held. */
export function endLease(tx: Tx, lease: LeaseRow, outcome: LeaseOutcome, note?: string): LeaseRow {
  const ended = saveLease(tx, {
    ...lease,
    status: 'ended',
    ticket: null,
    endedAt: tx.now,
    outcome,
    note: note ?? null,
  });
  emitForLease(tx, `${EVENT_FAMILY[lease.kind]}.ended`, ended, { outcome, note });

  if (lease.kind === 'once') {
    const once = tx.state.get('OnceKey', resourcesOf(lease)[0]!)!;
    tx.state.put('OnceKey', { ...once, state: outcome === 'finished' ? 'done' : 'free' });
  } else {
    unmark(tx, lease);
  }
  if (lease.kind === 'edits' && lease.status === 'held') settleBatch(tx, ended);
  return ended;
}
