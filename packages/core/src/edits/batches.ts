import { invalidField, type Input, type Reply } from '@claimboard/contract';
import type { Secret } from '../access/credentials.ts';
import { notYet, type NotYet, type Rule, type Tx } from '../commands/command.ts';
import { emitForLease, newLease, presentLease, resourcesOf, saveLease } from '../leases/lease-row.ts';
import {
  endOwnLease,
  heartbeatRule,
  leaseNeeds,
  requireFenceHeld,
  type UnderLease,
} from '../leases/require-lease.ts';
import { grantTerm, presentTerms } from '../leases/term.ts';
import { foremost, locksInTheWay, mark, overlapNeeds } from '../locks/marks.ts';
import { byKey, need } from '../state/query.ts';
import type { EditQueueRow } from '../state/shared-data-rows.ts';
import { requireEdit } from './manage-edits.ts';
import { moveEdits, presentEdit, queueOf, saveQueue } from './queue.ts';

type Taken = Extract<Reply<'takeEdits'>, { outcome: 'taken' }>;
type TakeRequest = Input<'takeEdits'> & { secret: Secret; mayWait: boolean };
type TakeResult =
  | Exclude<Reply<'takeEdits'>, Taken>
  | { outcome: 'taken'; batch: Omit<Taken['batch'], 'token'>; tokenSeed: string };

function take(tx: Tx, queue: EditQueueRow, { resource, secret, leaseSeconds }: TakeRequest): TakeResult {
  const lease = saveLease(
    tx,
    newLease(tx, { kind: 'edits', resources: [resource] }, grantTerm(tx, secret.hash, leaseSeconds)),
  );
  mark(tx, lease);
  const edits = moveEdits(tx, resource, 'waiting', { status: 'taken', leaseId: lease.id }).map(presentEdit);
  saveQueue(tx, { ...queue, waiting: queue.waiting - edits.length, leaseId: lease.id });
  const terms = presentTerms(lease);
  emitForLease(tx, 'edits.taken', lease, { until: terms.expiresAt });
  return {
    outcome: 'taken',
    batch: { attempt: queue.failures + 1, ...terms, edits },
    tokenSeed: secret.seed,
  };
}

function isPastWaitingFor(tx: Tx, { untilEdit, resource }: TakeRequest): boolean {
  if (untilEdit === undefined) return false;
  const edit = requireEdit(tx, untilEdit);
  if (edit.resource !== resource) throw invalidField('untilEdit', `is an edit of "${edit.resource}"`);
  return edit.status !== 'waiting' && edit.status !== 'taken';
}

export const takeEdits: Rule<TakeRequest, TakeResult | NotYet> = {
  needs: ({ resource }) => [need(byKey.EditQueue, resource), ...overlapNeeds([resource])],
  run(tx, request) {
    if (isPastWaitingFor(tx, request)) return { outcome: 'empty' };
    const queue = queueOf(tx, request.resource);
    const lock = foremost(locksInTheWay(tx, [request.resource]));
    if (queue.waiting > 0 && queue.parked === 0 && !lock) return take(tx, queue, request);

    if (request.mayWait) return notYet(lock ? [lock.id] : []);
    if (queue.parked > 0) return { outcome: 'busy', lock: null };
    const hasWork = queue.waiting > 0 || queue.leaseId !== null;
    return lock && hasWork ? { outcome: 'busy', lock: presentLease(lock) } : { outcome: 'empty' };
  },
  checkRepeat(tx, result) {
    if (result.outcome === 'taken') requireFenceHeld(tx, result.batch.fence);
  },
};

export const heartbeatEdits = heartbeatRule('edits', presentTerms, ({ fence }) => fence);

export const finishEdits: Rule<UnderLease<Input<'finishEdits'>>, Reply<'finishEdits'>> = {
  needs: leaseNeeds,
  run(tx, request) {
    const { outcome, lease } = endOwnLease(tx, request, 'edits', 'finished');
    return { outcome, more: queueOf(tx, resourcesOf(lease)[0]!).waiting > 0 };
  },
};

export const failEdits: Rule<UnderLease<Input<'failEdits'>>, Reply<'failEdits'>> = {
  needs: leaseNeeds,
  run(tx, request) {
    const { outcome, lease } = endOwnLease(tx, request, 'edits', 'failed');
    return { outcome, parked: queueOf(tx, resourcesOf(lease)[0]!).parked > 0 };
  },
};
