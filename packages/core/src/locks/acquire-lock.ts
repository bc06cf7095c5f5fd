import { ClaimboardError, type Input, type Reply } from '@claimboard/contract';
import type { Secret } from '../access/credentials.ts';
import { requireClaim, type UnderClaim } from '../claims/require-claim.ts';
import {
  notYet,
  RecordedRefusal,
  type Command,
  type MemberTx,
  type NotYet,
  type Rule,
  type Tx,
} from '../commands/command.ts';
import { emitUnder } from '../history/events.ts';
import { endLease } from '../leases/end-lease.ts';
import { emitForLease, newLease, resourcesOf, saveLease } from '../leases/lease-row.ts';
import { requireFenceHeld } from '../leases/require-lease.ts';
import { grantTerm, presentTerms, renewTerm } from '../leases/term.ts';
import { leaseByTicket } from '../state/queries.ts';
import { need } from '../state/query.ts';
import type { LeaseRow } from '../state/shared-data-rows.ts';
import { blockersOf, findDeadlock } from './line.ts';
import { foremost, mark, overlapNeeds } from './marks.ts';
import { describeLock, lockedBy } from './refusals.ts';

/** A place in line lasts this long without another try, so a server that dies holds nobody up for longer. */
export const PLACE_IN_LINE_SECONDS = 6;

export interface LockRequest extends Omit<Input<'acquireLock'>, 'claimToken'> {
  claim: UnderClaim | null;
  secret: Secret;
  /** The same for every try of one call. */
  ticket: string;
  mayWait: boolean;
}

type GrantedLock = Reply<'heartbeatLock'>['lock'];
export type LockResult = { outcome: 'acquired'; lock: GrantedLock; tokenSeed: string };

export function presentGrantedLock(lease: LeaseRow): GrantedLock {
  return { id: lease.id, resources: resourcesOf(lease), mode: lease.mode, ...presentTerms(lease) };
}

function placeInLine(tx: Tx, ticket: string): LeaseRow | undefined {
  return tx.state.all(leaseByTicket, ticket)[0];
}

export function leaveLine(ticket: string): Command<void> {
  return {
    run(tx) {
      const place = placeInLine(tx, ticket);
      if (place) endLease({ ...tx, actor: place.member, session: place.session }, place, 'withdrawn');
    },
  };
}

function newWait(tx: MemberTx, { claim, resources, mode, ticket, holding }: LockRequest): LeaseRow {
  const attempt = claim && requireClaim(tx, claim).attempt;
  if (attempt) tx.state.put('Attempt', { ...attempt, locks: attempt.locks + 1 });
  const purpose = {
    kind: 'lock',
    resources,
    mode,
    taskId: attempt?.taskId ?? null,
    attempt: attempt?.number ?? null,
  } as const;
  const term = renewTerm({ startedAt: tx.now }, tx.now, PLACE_IN_LINE_SECONDS);
  return newLease(tx, purpose, {
    ...term,
    status: 'waiting',
    ticket,
    holding: holding ? JSON.stringify(holding) : null,
  });
}

function grant(tx: Tx, wait: LeaseRow, { secret, leaseSeconds }: LockRequest): LockResult {
  const term = grantTerm(tx, secret.hash, leaseSeconds);
  const lease = saveLease(tx, { ...wait, ...term, status: 'held', ticket: null, holding: null });
  const lock = presentGrantedLock(lease);
  emitForLease(tx, 'lock.acquired', lease, { until: lock.expiresAt });
  return { outcome: 'acquired', lock, tokenSeed: secret.seed };
}

function refuse(tx: Tx, wait: LeaseRow, problem: ClaimboardError, inTheWay: LeaseRow): RecordedRefusal {
  return new RecordedRefusal(problem, () => {
    leaveLine(wait.ticket!).run(tx);
    emitUnder(tx, 'lock.refused', wait, {
      resources: resourcesOf(wait),
      member: inTheWay.member,
      note: problem.message,
    });
  });
}

export const acquireLock: Rule<LockRequest, LockResult | NotYet> = {
  needs: ({ resources, ticket }) => [need(leaseByTicket, ticket), ...overlapNeeds(resources)],
  run(tx, request) {
    const place = placeInLine(tx, request.ticket);
    const wait = place ?? newWait(tx, request);
    const blockers = blockersOf(tx, wait);
    const first = foremost(blockers);
    if (first && !request.mayWait) throw refuse(tx, wait, lockedBy(tx, first), first);

    const own = first && !place ? findDeadlock(tx, wait) : undefined;
    if (first && own) {
      const detail = `${describeLock(tx, first)}, which cannot end while you keep "${resourcesOf(own)[0]}".`;
      const facts = { holder: first.member, lockId: first.id, yourLockId: own.id };
      throw refuse(tx, wait, new ClaimboardError('deadlock', detail, facts), first);
    }

    if (!place) mark(tx, wait);
    if (!first) return grant(tx, wait, request);
    saveLease(tx, renewTerm(wait, tx.now, PLACE_IN_LINE_SECONDS));
    if (!place) emitForLease(tx, 'lock.waiting', wait);
    // Each waits only for the one just ahead, so a release wakes the next and not the whole line.
    return notYet([blockers.at(-1)!.id, wait.id]);
  },
  checkRepeat(tx, result) {
    if (result.outcome === 'acquired') requireFenceHeld(tx, result.lock.fence);
  },
};
