import { invalidField, type Input, type Reply } from '@claimboard/contract';
import { isNotYet, notYet, type NotYet, type Rule, type Tx } from '../commands/command.ts';
import { emitForLease, presentLease, resourcesOf } from '../leases/lease-row.ts';
import {
  endOwnLease,
  heartbeatRule,
  leaseNeeds,
  requireFenceHeld,
  type UnderLease,
} from '../leases/require-lease.ts';
import { presentTerms } from '../leases/term.ts';
import { leaveLine, lineNeeds, tryInLine, type InLine } from '../locks/line.ts';
import { byKey, need } from '../state/query.ts';
import type { EditQueueRow, LeaseRow } from '../state/shared-data-rows.ts';
import { requireEdit } from './manage-edits.ts';
import { moveEdits, presentEdit, queueOf, saveQueue } from './queue.ts';

type Taken = Extract<Reply<'takeEdits'>, { outcome: 'taken' }>;
type TakeRequest = Pick<Input<'takeEdits'>, 'resource' | 'untilEdit'> & InLine;
type TakeResult =
  | Exclude<Reply<'takeEdits'>, Taken>
  | { outcome: 'taken'; batch: Omit<Taken['batch'], 'token'>; tokenSeed: string };

function take(tx: Tx, queue: EditQueueRow, lease: LeaseRow, tokenSeed: string): TakeResult {
  const edits = moveEdits(tx, queue.resource, 'waiting', { status: 'taken', leaseId: lease.id }).map(
    presentEdit,
  );
  const attempt = queue.attempts + 1;
  saveQueue(tx, { ...queue, waiting: queue.waiting - edits.length, attempts: attempt, leaseId: lease.id });
  const terms = presentTerms(lease);
  emitForLease(tx, 'edits.taken', lease, { until: terms.expiresAt });
  return { outcome: 'taken', batch: { attempt, ...terms, edits }, tokenSeed };
}

function isPastWaitingFor(tx: Tx, { untilEdit, resource }: TakeRequest): boolean {
  if (untilEdit === undefined) return false;
  const edit = requireEdit(tx, untilEdit);
  if (edit.resource !== resource) throw invalidField('untilEdit', `is an edit of "${edit.resource}"`);
  return edit.status !== 'waiting' && edit.status !== 'taken';
}

export const takeEdits: Rule<TakeRequest, TakeResult | NotYet> = {
  needs: (request) => [need(byKey.EditQueue, request.resource), ...lineNeeds([request.resource], request)],
  run(tx, request) {
    const queue = queueOf(tx, request.resource);
    const isOver = isPastWaitingFor(tx, request);
    const hasBatch = !isOver && queue.waiting > 0 && queue.parked === 0;
    const turn = hasBatch ? tryInLine(tx, { kind: 'edits', resources: [request.resource] }, request) : null;
    if (isNotYet(turn)) return turn;
    if (turn && 'granted' in turn) return take(tx, queue, turn.granted, request.secret.seed);

    // With nothing to take, a taker has no business holding up the line.
    leaveLine(tx, request.ticket);
    if (isOver) return { outcome: 'empty' };
    if (request.mayWait) return notYet();
    const lock = turn?.inTheWay ?? (queue.leaseId === null ? null : tx.state.get('Lease', queue.leaseId));
    return lock || queue.parked > 0
      ? { outcome: 'busy', lock: lock && presentLease(lock) }
      : { outcome: 'empty' };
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
