import { ClaimboardError, hasRole, type Input, type Reply } from '@claimboard/contract';
import { requireClaim, type UnderClaim } from '../claims/require-claim.ts';
import type { Rule, Tx } from '../commands/command.ts';
import { emit, nextRevision } from '../history/events.ts';
import { byKey, need } from '../state/query.ts';
import type { EditRow } from '../state/shared-data-rows.ts';
import { moveEdits, presentEdit, presentQueue, queueOf, saveQueue } from './queue.ts';

export function requireEdit(tx: Tx, editId: number): EditRow {
  const edit = tx.state.get('Edit', editId);
  if (!edit) throw new ClaimboardError('not_found', `There is no edit ${editId}.`);
  return edit;
}

export const submitEdit: Rule<
  Pick<Input<'submitEdit'>, 'resource' | 'patch'> & { claim: UnderClaim | null },
  Reply<'submitEdit'>
> = {
  needs: ({ resource }) => [need(byKey.EditQueue, resource)],
  run(tx, { resource, patch, claim }) {
    if (claim) requireClaim(tx, claim);
    const queue = queueOf(tx, resource);
    const text = JSON.stringify(patch);
    const edit = tx.state.put('Edit', {
      id: nextRevision(tx),
      resource,
      patch: text,
      size: Buffer.byteLength(text),
      status: 'waiting',
      member: tx.actor,
      session: tx.session,
      submittedAt: tx.now,
      leaseId: null,
      endedAt: null,
      note: null,
    });
    saveQueue(tx, { ...queue, waiting: queue.waiting + 1 });
    emit(tx, 'edits.submitted', null, { resources: [resource], editId: edit.id });
    return { edit: presentEdit(edit) };
  },
};

export const retryEdits: Rule<Input<'retryEdits'>, Reply<'retryEdits'>> = {
  run(tx, { resource, reason }) {
    const queue = queueOf(tx, resource);
    if (queue.parked === 0) throw new ClaimboardError('wrong_status', `"${resource}" has no parked edits.`);
    moveEdits(tx, resource, 'parked', { status: 'waiting' });
    emit(tx, 'edits.retried', null, { resources: [resource], note: reason });
    return {
      queue: presentQueue(
        tx,
        saveQueue(tx, { ...queue, waiting: queue.waiting + queue.parked, parked: 0, failures: 0 }),
      ),
    };
  },
};

export const discardEdit: Rule<Input<'discardEdit'>, Reply<'discardEdit'>> = {
  run(tx, { editId, reason }) {
    const edit = requireEdit(tx, editId);
    const { status, resource } = edit;
    if (edit.member !== tx.actor && !hasRole(tx.member.role, 'dispatcher')) {
      throw new ClaimboardError(
        'forbidden',
        `Only ${edit.member}, a dispatcher or an admin can discard edit ${editId}.`,
      );
    }
    if (status !== 'waiting' && status !== 'parked') {
      throw new ClaimboardError('wrong_status', `Edit ${editId} is ${status}, so it cannot be discarded.`);
    }
    const queue = queueOf(tx, resource);
    const isLastParked = status === 'parked' && queue.parked === 1;
    saveQueue(tx, { ...queue, [status]: queue[status] - 1, ...(isLastParked && { failures: 0 }) });
    emit(tx, 'edits.discarded', null, { resources: [resource], editId, note: reason });
    return {
      edit: presentEdit(
        tx.state.put('Edit', { ...edit, status: 'discarded', endedAt: tx.now, note: reason }),
      ),
    };
  },
};
