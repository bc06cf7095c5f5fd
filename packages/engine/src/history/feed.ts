import { limits } from '@claimboard/contract';
import type { EventRow } from '@claimboard/core';
import type { Prisma } from '../database/database.ts';
import { toRows } from '../database/rows.ts';
import { inserted, type Progress } from '../lane/progress.ts';

const RECENT_EVENTS = 2000;

/** Passes every event to this server's listeners once and in order, whichever server wrote it. */
export class Feed {
  readonly #prisma: Prisma;
  readonly #listeners = new Set<(events: EventRow[]) => void>();
  #recent: EventRow[] = [];
  #revision: number;
  #target: number;
  #isFetching = false;

  constructor(prisma: Prisma, revision: number) {
    this.#prisma = prisma;
    this.#revision = this.#target = revision;
  }

  /** Of the last event that listeners have heard. */
  get revision(): number {
    return this.#revision;
  }

  subscribe(listener: (events: EventRow[]) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  follow(progress: Progress): void {
    this.#target = Math.max(this.#target, progress.to);
    if (this.#isFetching) return;
    if (progress.from === this.#revision) this.#publish(inserted(progress, 'Event'));
    else void this.#fetchMissing();
  }

  /** The next page of events after a revision, from memory if they are recent. */
  async after(revision: number): Promise<EventRow[]> {
    const start = this.#recent.length - (this.#revision - revision);
    return start >= 0 ? this.#recent.slice(start, start + limits.pageItems) : this.#stored(revision);
  }

  async #stored(revision: number): Promise<EventRow[]> {
    const page = {
      where: { revision: { gt: revision } },
      orderBy: { revision: 'asc' },
      take: limits.pageItems,
    } as const;
    return toRows('Event', await this.#prisma.event.findMany(page));
  }

  async #fetchMissing(): Promise<void> {
    this.#isFetching = true;
    try {
      while (this.#revision < this.#target) {
        const events = await this.#stored(this.#revision);
        if (events.length === 0) break;
        this.#publish(events);
      }
    } catch {
      // The lane reports an outage, and its next look at the channel brings us back here.
    } finally {
      this.#isFetching = false;
    }
  }

  #publish(events: EventRow[]): void {
    if (events.length === 0) return;
    this.#revision = events.at(-1)!.revision;
    for (const event of events) this.#recent.push(event);
    if (this.#recent.length > 2 * RECENT_EVENTS) this.#recent = this.#recent.slice(-RECENT_EVENTS);
    for (const listener of this.#listeners) listener(events);
  }
}
