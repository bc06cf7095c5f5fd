import { formatTaskId, type EventDetail, type EventType, type Lease } from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import { emitUnder, nextRevision } from '../history/events.ts';
import type { LeaseRow, Term } from '../state/shared-data-rows.ts';
import { isoTime, optionalIsoTime } from '../text/time.ts';
import { wakeBy } from './term.ts';

export type LeasePurpose = Pick<LeaseRow, 'kind'> &
  Partial<Pick<LeaseRow, 'mode' | 'taskId' | 'attempt'>> & { resources: string[] };

export const EVENT_FAMILY = { lock: 'lock', claim: 'lock', once: 'once', edits: 'edits' } as const;

export function resourcesOf(row: { resources: string | null }): string[] {
  return row.resources === null ? [] : (JSON.parse(row.resources) as string[]);
}

/** A held lease for the caller. Its id is the revision of the event that announces it, so emit that event next. */
export function newLease(tx: Tx, purpose: LeasePurpose, term: Term & Partial<LeaseRow>): LeaseRow {
  return {
    id: nextRevision(tx),
    status: 'held',
    fence: null,
    tokenHash: null,
    ticket: null,
    member: tx.actor,
    session: tx.session,
    taskId: null,
    attempt: null,
    mode: 'exclusive',
    holding: null,
    wakeAt: null,
    endedAt: null,
    outcome: null,
    note: null,
    ...purpose,
    resources: JSON.stringify(purpose.resources),
    ...term,
  };
}

/** The lock on a task's resources has no timer of its own: it ends with the claim. */
export function saveLease(tx: Tx, lease: LeaseRow): LeaseRow {
  const wakeAt = lease.status === 'ended' || lease.kind === 'claim' ? null : lease.expiresAt;
  wakeBy(tx, wakeAt);
  return tx.state.put('Lease', { ...lease, wakeAt });
}

export function emitForLease(tx: Tx, type: EventType, lease: LeaseRow, detail: EventDetail = {}): void {
  const member = lease.member === tx.actor ? undefined : lease.member;
  emitUnder(tx, type, lease, {
    leaseId: lease.id,
    resources: resourcesOf(lease),
    fence: lease.fence ?? undefined,
    member,
    ...detail,
  });
}

export function presentLease(lease: LeaseRow): Lease {
  const { id, kind, status, mode, session, attempt, fence, leaseSeconds, outcome, note } = lease;
  return {
    id,
    kind,
    status,
    resources: resourcesOf(lease),
    mode,
    holder: lease.member,
    session,
    taskId: lease.taskId === null ? null : formatTaskId(lease.taskId),
    attempt,
    fence,
    startedAt: isoTime(lease.startedAt),
    leaseSeconds,
    expiresAt: isoTime(lease.expiresAt),
    endedAt: optionalIsoTime(lease.endedAt),
    outcome,
    note,
  };
}
