import type { Moment } from '@claimboard/core';
import type { ChannelNow } from '../database/database.ts';

// The lane reaches the database several times a second, so a gap this long means that the server was paused.
const OUTAGE_GAP_MS = 5000;
// Longer than another server that has stalled can hold the channel.
const SILENCE_MS = 10_000;

/** What this server knows from reaching its database: the time there, and since when it has been in touch. */
export class Contact {
  readonly #clockOffsetMs: () => number;
  #upSince: number | undefined;
  #lastAt = 0;
  #skewMs = 0;

  constructor(clockOffsetMs: () => number = () => 0) {
    this.#clockOffsetMs = clockOffsetMs;
  }

  /** A connection that hangs gives no error for a long time. */
  get isSilent(): boolean {
    return Date.now() + this.#skewMs - this.#lastAt > SILENCE_MS;
  }

  /** An estimate of the database's clock, for reads. A rule's time is read from the database, or checked by it. */
  get now(): number {
    return Date.now() + this.#skewMs + this.#clockOffsetMs();
  }

  made({ channel, now: databaseNow }: ChannelNow): Moment {
    const now = databaseNow + this.#clockOffsetMs();
    if (this.#upSince === undefined || databaseNow - this.#lastAt > OUTAGE_GAP_MS) this.#upSince = now;
    this.#lastAt = databaseNow;
    this.#skewMs = databaseNow - Date.now();
    return { channel, now, upSince: this.#upSince };
  }

  lost(): void {
    this.#upSince = undefined;
  }
}
