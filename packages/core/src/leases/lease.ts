import type { Tx } from '../commands/command.ts';
import { nextRevision } from '../history/events.ts';
import type { LeaseColumns } from '../state/rows.ts';

const LONGEST_RUN_MS = 24 * 60 * 60 * 1000;
const OUTAGE_GRACE_MS = 15_000;

/** The fence is the revision of the event that announces the grant, so emit that event next. */
export function grantLease(tx: Tx, tokenHash: string, leaseSeconds: number): LeaseColumns {
  const fence = nextRevision(tx) + tx.state.channel.fenceOffset;
  return renewLease({ fence, tokenHash, startedAt: tx.now }, tx.now, leaseSeconds);
}

export function renewLease<Lease extends { startedAt: number }>(
  lease: Lease,
  now: number,
  leaseSeconds: number,
): Lease & Pick<LeaseColumns, 'leaseSeconds' | 'renewedAt' | 'expiresAt'> {
  const expiresAt = Math.min(now + leaseSeconds * 1000, lease.startedAt + LONGEST_RUN_MS);
  return { ...lease, leaseSeconds, renewedAt: now, expiresAt };
}

export function hasRunTooLong(lease: LeaseColumns, now: number): boolean {
  return now >= lease.startedAt + LONGEST_RUN_MS;
}

/** An outage is not a lapse: a holder who could not reach the server gets time to renew once it is back. */
export function leaseEndsAt(lease: LeaseColumns, upSince: number): number {
  return lease.renewedAt < upSince ? Math.max(lease.expiresAt, upSince + OUTAGE_GRACE_MS) : lease.expiresAt;
}
