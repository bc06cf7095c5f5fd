import type { ChannelRow } from './channel-rows.ts';
import { Snapshot, type Source } from './snapshot.ts';
import type { TableChanges } from './tables.ts';

/** Bounds the memory, and how long an edit made in the database by hand can go unseen. */
const LIFE_MS = 1000;
const MOST_TEXT_LENGTH = 4_000_000;

interface Kept {
  snapshot: Snapshot;
  since: number;
  commits: number;
}

/** Saves a batch from reading again what the one before it read, as long as nobody else has committed in between. */
export class KeptSnapshot {
  readonly #source: Source;
  #kept: Kept | undefined;

  constructor(source: Source) {
    this.#source = source;
  }

  forget(): void {
    this.#kept = undefined;
  }

  /** Nothing is kept unless `committed` follows. */
  take({ channel, now }: { channel: ChannelRow; now: number }): {
    snapshot: Snapshot;
    committed: (changes: TableChanges[], after: ChannelRow) => void;
  } {
    const kept = this.#kept;
    this.forget();
    const isCurrent = kept?.commits === channel.commits && Math.abs(now - kept.since) < LIFE_MS;
    const { snapshot, since } = isCurrent ? kept : { snapshot: new Snapshot(this.#source), since: now };
    return {
      snapshot,
      committed: (changes, { commits }) => {
        snapshot.advance(changes);
        if (snapshot.textLength < MOST_TEXT_LENGTH) this.#kept = { snapshot, since, commits };
      },
    };
  }
}
