import type { Tx } from '../commands/command.ts';
import { nextRevision } from '../history/events.ts';
import type { Term } from '../state/shared-data-rows.ts';
import { isoTime } from '../text/time.ts';

// How every lease begins, is renewed and runs out: a claim's, a lock's, a once key's and a batch's.

export const LONGEST_RUN_MS = 24 * 60 * 60 * 1000;
const OUTAGE_GRACE_MS = 15_000;

export interface Terms {
  fence: number;
  leaseSeconds: number;
  expiresAt: string;
}

interface Run {
  startedAt: number;
  longestRunSeconds?: number | null;
}

export function longestRunMs({ longestRunSeconds }: Run): number {
  return longestRunSeconds ? longestRunSeconds * 1000 : LONGEST_RUN_MS;
}

/** The fence is the revision of the event that announces the grant, so emit that event next. */
export function grantTerm(
  tx: Tx,
  tokenHash: string,
  leaseSeconds: number,
  longestRunSeconds?: number | null,
): Term & { fence: number; tokenHash: string } {
  const fence = nextRevision(tx) + tx.state.channel.fenceOffset;
  return { fence, tokenHash, ...newTerm(tx.now, leaseSeconds, longestRunSeconds) };
}

function expiryOf(run: Run, now: number, leaseSeconds: number): number {
  return Math.min(now + leaseSeconds * 1000, run.startedAt + longestRunMs(run));
}

export function newTerm(now: number, leaseSeconds: number, longestRunSeconds?: number | null): Term {
  const expiresAt = expiryOf({ startedAt: now, longestRunSeconds }, now, leaseSeconds);
  return { startedAt: now, leaseSeconds, renewedAt: now, expiresAt };
}

export function renewTerm<Row extends Run & Term>(row: Row, now: number, leaseSeconds: number): Row {
  return { ...row, leaseSeconds, renewedAt: now, expiresAt: expiryOf(row, now, leaseSeconds) };
}

export function hasRunTooLong(run: Run, now: number): boolean {
  return now >= run.startedAt + longestRunMs(run);
}

/** An outage is not a lapse: a holder who could not reach the server gets time to renew once it is back. */
export function termEndsAt(term: Term, upSince: number): number {
  return term.renewedAt < upSince ? Math.max(term.expiresAt, upSince + OUTAGE_GRACE_MS) : term.expiresAt;
}

/** Makes sure that the timers are looked at by then. */
export function wakeBy({ state }: Tx, wakeAt: number | null): void {
  if (wakeAt !== null && wakeAt < state.channel.wakeAt) state.put('Channel', { ...state.channel, wakeAt });
}

export function presentTerms({ fence, leaseSeconds, expiresAt }: Term & { fence: number | null }): Terms {
  return { fence: fence!, leaseSeconds, expiresAt: isoTime(expiresAt) };
}
