import type { ChannelRow } from '@claimboard/core';
import type { Assumed, ChannelNow } from '../database/database.ts';

/** An idle lane looks at the channel more often than this. */
const FRESH_MS = 1000;
/** Beside another writer, a batch that took no lock would often have to run again. */
const ALONE_MS = 1000;
/** The most by which a batch's time may lag the database's clock. */
const LAG_MS = 100;

/** What the channel and the database's clock must be, as long as this server is the only one that writes. */
export class Assumption {
  #last: (ChannelNow & { heardAt: number }) | undefined;
  #rivalSeenAt = -Infinity;

  /** Undefined unless it is likely to hold. */
  get current(): ChannelNow | undefined {
    const now = performance.now();
    if (!this.#last || now - this.#last.heardAt > FRESH_MS || now - this.#rivalSeenAt < ALONE_MS)
      return undefined;
    return { channel: this.#last.channel, now: this.#clock };
  }

  /** A time that was heard is already past, so this never runs ahead of the database's. */
  get #clock(): number {
    return this.#last!.now + Math.floor(performance.now() - this.#last!.heardAt);
  }

  /** What a batch's commit must check, if it is sent now. */
  toCheck({ channel, now }: ChannelNow): Assumed {
    return { channel, earliest: now, latest: this.#clock + LAG_MS };
  }

  noteRead({ channel, now }: ChannelNow): void {
    if (this.#last && this.#last.channel.commits !== channel.commits) this.#rivalSeenAt = performance.now();
    this.noteOwn(channel, now);
  }

  /** `now` is given if the commit told the time. */
  noteOwn(channel: ChannelRow, now?: number): void {
    if (now === undefined) this.#last!.channel = channel;
    else this.#last = { channel, now, heardAt: performance.now() };
  }

  drop(): void {
    this.#last = undefined;
  }
}
