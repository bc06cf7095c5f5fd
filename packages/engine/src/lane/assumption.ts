import type { ChannelRow } from '@claimboard/core';
import type { Assumed, ChannelNow } from '../database/database.ts';

/** An idle lane looks at the channel more often than this. */
const FRESH_MS = 1000;
/** Beside another writer, a batch that took no lock would often have to run again. */
const ALONE_MS = 1000;
/** The most by which the estimate may lag the database's clock. */
const LAG_MS = 100;
/** A batch that took longer runs again, so that nothing is granted from a time long past. */
const LONGEST_BATCH_MS = 1000;

/** What the channel and the database's clock must be, as long as this server is the only one that writes. */
export class Assumption {
  #channel: ChannelRow | undefined;
  #confirmedAt = 0;
  #rivalSeenAt = -Infinity;
  /** From this process's clock to the database's. A time that is heard is already past, so it errs low. */
  #offsetMs = 0;

  /** Undefined unless it is likely to hold. */
  get current(): ChannelNow | undefined {
    const at = performance.now();
    const isLikely = at - this.#confirmedAt <= FRESH_MS && at - this.#rivalSeenAt >= ALONE_MS;
    return this.#channel && isLikely ? { channel: this.#channel, now: this.#clock } : undefined;
  }

  get #clock(): number {
    return Math.floor(performance.now() + this.#offsetMs);
  }

  /** What a batch's commit must check, if it is sent now. */
  toCheck({ channel, now }: ChannelNow): Assumed {
    return { channel, earliest: now, latest: Math.min(this.#clock, now + LONGEST_BATCH_MS) + LAG_MS };
  }

  noteRead({ channel, now }: ChannelNow): void {
    if (this.#channel && this.#channel.commits !== channel.commits) this.#rivalSeenAt = performance.now();
    this.#offsetMs = now - performance.now();
    this.noteCommit(channel);
  }

  noteCommit(channel: ChannelRow): void {
    this.#channel = channel;
    this.#confirmedAt = performance.now();
  }

  /** A commit's time is as old as its flush was long, so it can only raise the estimate. */
  noteTime(now: number): void {
    this.#offsetMs = Math.max(this.#offsetMs, now - performance.now());
  }

  drop(): void {
    this.#channel = undefined;
  }
}
