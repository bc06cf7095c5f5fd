import { ClaimboardError } from '@claimboard/contract';
import type { Secret } from '../access/credentials.ts';
import { requireClaim, type UnderClaim } from '../claims/require-claim.ts';
import { notYet, RecordedRefusal, type MemberTx, type NotYet, type Tx } from '../commands/command.ts';
import { emitUnder } from '../history/events.ts';
import { endLease } from '../leases/end-lease.ts';
import { emitForLease, newLease, resourcesOf, saveLease, type LeasePurpose } from '../leases/lease-row.ts';
import { grantTerm, newTerm, renewTerm } from '../leases/term.ts';
import { leaseByTicket } from '../state/queries.ts';
import { need, type Need } from '../state/query.ts';
import type { LeaseRow } from '../state/shared-data-rows.ts';
import { blockersOf, findDeadlock } from './blockers.ts';
import { foremost, mark, overlapNeeds } from './marks.ts';
import { describeLock } from './refusals.ts';

/** A place in line lasts this long without another try, so a server that dies holds nobody up for longer. */
export const PLACE_IN_LINE_SECONDS = 6;

/** What is the same in asking for a lock and in taking a batch of edits. */
export interface InLine {
  leaseSeconds: number;
  holding?: number[];
  claim: UnderClaim | null;
  secret: Secret;
  /** The same for every try of one call. */
  ticket: string;
  /** Neither this call nor an earlier one has used the ticket, so it need not be looked up. */
  isTicketNew?: boolean;
  mayWait: boolean;
}

export function lineNeeds(resources: string[], { ticket, isTicketNew }: InLine): Need[] {
  return isTicketNew ? overlapNeeds(resources) : [need(leaseByTicket, ticket), ...overlapNeeds(resources)];
}

export function leaveLine(tx: Tx, ticket: string): void {
  const [place] = tx.state.all(leaseByTicket, ticket);
  if (place) endLease({ ...tx, actor: place.member, session: place.session }, place, 'withdrawn');
}

export function refuseInLine(
  tx: Tx,
  wait: LeaseRow,
  inTheWay: LeaseRow,
  problem: ClaimboardError,
): RecordedRefusal {
  return new RecordedRefusal(problem, () => {
    leaveLine(tx, wait.ticket!);
    emitUnder(tx, 'lock.refused', wait, {
      resources: resourcesOf(wait),
      member: inTheWay.member,
      note: problem.message,
    });
  });
}

function newWait(tx: MemberTx, purpose: LeasePurpose, { claim, ticket, holding }: InLine): LeaseRow {
  const attempt = claim && requireClaim(tx, claim).attempt;
  const tie = { taskId: attempt?.taskId ?? null, attempt: attempt?.number ?? null };
  const term = newTerm(tx.now, PLACE_IN_LINE_SECONDS);
  return newLease(tx, Object.assign(tie, purpose), {
    status: 'waiting',
    ticket,
    holding: holding ? JSON.stringify(holding) : null,
    ...term,
  });
}

function join(tx: Tx, wait: LeaseRow, first: LeaseRow | undefined): void {
  const own = first && findDeadlock(tx, wait);
  if (first && own) {
    const detail = `${describeLock(tx, first)}, which cannot end while you keep "${resourcesOf(own)[0]}".`;
    const facts = { holder: first.member, lockId: first.id, yourLockId: own.id };
    throw refuseInLine(tx, wait, first, new ClaimboardError('deadlock', detail, facts));
  }
  mark(tx, wait);
  if (wait.taskId !== null) {
    const attempt = tx.state.get('Attempt', tx.state.get('Task', wait.taskId)!.fence!)!;
    tx.state.put('Attempt', { ...attempt, locks: attempt.locks + 1 });
  }
  if (first) emitForLease(tx, 'lock.waiting', wait);
}

/** One try at the resources. After a grant, emit the event that announces it next. */
export function tryInLine(
  tx: MemberTx,
  purpose: LeasePurpose,
  request: InLine,
): { granted: LeaseRow } | { wait: LeaseRow; inTheWay: LeaseRow } | NotYet {
  const [place] = request.isTicketNew ? [] : tx.state.all(leaseByTicket, request.ticket);
  const wait = place ?? newWait(tx, purpose, request);
  const blockers = blockersOf(tx, wait);
  const first = foremost(blockers);
  if (first && !request.mayWait) return { wait, inTheWay: first };

  if (!place) join(tx, wait, first);
  if (!first) {
    const term = grantTerm(tx, request.secret.hash, request.leaseSeconds);
    return { granted: saveLease(tx, { ...wait, ...term, status: 'held', ticket: null, holding: null }) };
  }
  saveLease(tx, renewTerm(wait, tx.now, PLACE_IN_LINE_SECONDS));
  // Each waits only for the one just ahead, so a release wakes the next and not the whole line.
  return notYet([blockers.at(-1)!.id, wait.id]);
}
