import { limits, type Edit, type EditQueue, type JsonObject } from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import { emit } from '../history/events.ts';
import { presentLease, resourcesOf } from '../leases/lease-row.ts';
import { editsInOrder } from '../state/queries.ts';
import type { EditQueueRow, EditRow, LeaseRow } from '../state/shared-data-rows.ts';
import { isoTime, optionalIsoTime } from '../text/time.ts';

const BATCH_FAILURE_LIMIT = 5;

export function queueOf(tx: Tx, resource: string): EditQueueRow {
  return (
    tx.state.get('EditQueue', resource) ?? {
      resource,
      waiting: 0,
      parked: 0,
      attempts: 0,
      failures: 0,
      leaseId: null,
    }
  );
}

export function saveQueue(tx: Tx, queue: EditQueueRow): EditQueueRow {
  if (queue.waiting + queue.parked > 0 || queue.leaseId !== null) tx.state.put('EditQueue', queue);
  else tx.state.delete('EditQueue', queue.resource);
  return queue;
}

/** Moves the resource's oldest edits of one status to another: as many as one batch can hold. */
export function moveEdits(
  tx: Tx,
  resource: string,
  from: EditRow['status'],
  changes: Partial<EditRow>,
): EditRow[] {
  return tx.state
    .firstWithin(editsInOrder, [resource, from], limits.pageItems, ({ size }) => size)
    .map((edit) => tx.state.put('Edit', { ...edit, ...changes }));
}

/** What becomes of a batch's edits when its lease ends. Ids give the order, so edits that go back keep their place. */
export function settleBatch(tx: Tx, lease: LeaseRow): void {
  const resource = resourcesOf(lease)[0]!;
  const queue = { ...queueOf(tx, resource), leaseId: null };
  if (lease.outcome === 'finished') {
    moveEdits(tx, resource, 'taken', { status: 'applied', endedAt: tx.now, note: lease.note });
    saveQueue(tx, { ...queue, attempts: 0, failures: 0 });
    return;
  }
  // A batch that was taken away from its worker says nothing against its edits.
  const failures = queue.failures + (lease.outcome === 'failed' || lease.outcome === 'lapsed' ? 1 : 0);
  const status = failures >= BATCH_FAILURE_LIMIT ? 'parked' : 'waiting';
  const note = lease.note ?? `Its batch ended: ${lease.outcome}.`;
  const { length } = moveEdits(tx, resource, 'taken', { status, note });
  saveQueue(tx, { ...queue, failures, [status]: queue[status] + length });
  if (status === 'parked') emit(tx, 'edits.parked', null, { resources: [resource], note });
}

export function presentEdit(edit: EditRow): Edit {
  const { id, resource, status, member, session, note } = edit;
  const times = { submittedAt: isoTime(edit.submittedAt), endedAt: optionalIsoTime(edit.endedAt) };
  return {
    id,
    resource,
    patch: JSON.parse(edit.patch) as JsonObject,
    status,
    member,
    session,
    ...times,
    batchId: edit.leaseId,
    note,
  };
}

export function presentQueue(tx: Tx, { leaseId, attempts: _attempts, ...queue }: EditQueueRow): EditQueue {
  return { ...queue, batch: leaseId === null ? null : presentLease(tx.state.get('Lease', leaseId)!) };
}
