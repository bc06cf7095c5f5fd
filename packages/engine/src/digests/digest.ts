import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Bell } from '../bell.ts';
import type { Surroundings } from '../comparison/follower.ts';
import { Pace } from '../comparison/pace.ts';
import type { Prisma } from '../database/database.ts';
import { codeOf } from '../errors.ts';
import { currentRevision } from '../reads/history.ts';
import { restAfterFault } from '../rest-after-fault.ts';

export type Store = Sqlite.Database;

export interface Slice {
  reached: number;
  /** Brief, since it holds the thread. */
  write?: (store: Store) => void;
}

export interface Recipe {
  name: string;
  schema: string;
  /** A file that was made under another edition is made again. */
  edition: string;
  /** Digests some of the events after one revision, and not after the other. Yields at least once. */
  slices: (prisma: Prisma, after: number, upTo: number) => AsyncIterable<Slice>;
}

const REVISIONS_A_STEP = 5000;
const REST_MS = 2000;
const LONGEST_WAIT_MS = 3000;
/** A reader does not wait for a digest that is further behind than this. */
const FAR_BEHIND = 50_000;
/** The driver's 16 MB would stay with the process for good, and the system caches the file anyway. */
const CACHE_KIB = 2000;

/**
 * Something worked out from the history, in a SQLite file of this server's own, whichever database holds the
 * history. It costs the lane nothing, and a file that is lost, damaged or of another history is made again.
 */
export class Digest {
  readonly #recipe: Recipe;
  readonly #folder: string;
  readonly #surroundings: Surroundings;
  readonly #bell = new Bell();
  /** Each with the revision that it waits for. */
  readonly #readers = new Map<Bell, number>();
  #store: Store | undefined;
  #revision = 0;
  #instance = '';

  constructor(recipe: Recipe, home: string, surroundings: Surroundings) {
    this.#recipe = recipe;
    this.#folder = join(home, 'digests', recipe.name);
    this.#surroundings = surroundings;
  }

  /** Every event up to this one is in. */
  get revision(): number {
    return this.#store ? this.#revision : 0;
  }

  /** Waits briefly for all that is committed. `progress` is 1 once that is in. */
  async catchUp(): Promise<{ progress: number }> {
    const { prisma, stopping } = this.#surroundings;
    const target = await currentRevision(prisma);
    if (this.#revision < target && (!this.#store || target - this.#revision < FAR_BEHIND)) {
      const reader = new Bell();
      this.#readers.set(reader, target);
      this.#bell.ring();
      await reader.wait(LONGEST_WAIT_MS, [stopping]);
      this.#readers.delete(reader);
    }
    return { progress: Math.min(1, this.#revision / target) };
  }

  /** No rows while there is no file. */
  select<Row>(sql: string, ...parameters: unknown[]): Row[] {
    try {
      return this.#store?.prepare<unknown[], Row>(sql).all(...parameters) ?? [];
    } catch (error) {
      this.#discardIfDamaged(error);
      throw error;
    }
  }

  /** Until the server stops. It gives way to other work, unless a reader is waiting. */
  async follow(): Promise<void> {
    const { prisma, feed, stopping } = this.#surroundings;
    const calm = new Pace(stopping, { givesWay: true });
    const hurried = new Pace(stopping, { givesWay: false });
    while (!stopping.aborted) {
      try {
        if (!this.#store) await this.#open();
        const target = Math.max(feed.revision, ...this.#readers.values());
        while (this.#store && this.#revision < target) {
          const upTo = Math.min(target, this.#revision + REVISIONS_A_STEP);
          for await (const slice of this.#recipe.slices(prisma, this.#revision, upTo)) {
            await this.#commit(slice);
            await (this.#readers.size > 0 ? hurried : calm).rest();
          }
        }
        this.#wakeReaders();
        if (this.#readers.size === 0) await this.#bell.wait(REST_MS, [stopping]);
      } catch (error) {
        this.#discardIfDamaged(error);
        for (const reader of this.#readers.keys()) reader.ring();
        await restAfterFault(this.#surroundings, `bring the ${this.#recipe.name} up to date`, error);
      }
    }
    this.#close();
  }

  /** A restore changes the instance, and an event's time tells this history from a copy that went its own way. */
  async #stampAt(revision: number): Promise<string> {
    const event = await this.#surroundings.prisma.event.findUnique({
      where: { revision },
      select: { at: true },
    });
    return `${this.#recipe.edition} ${this.#instance} ${event?.at}`;
  }

  #connect(): Store {
    mkdirSync(this.#folder, { recursive: true });
    const store = (this.#store = new Sqlite(join(this.#folder, 'digest.db')));
    store.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -${CACHE_KIB};
      CREATE TABLE IF NOT EXISTS Mark (id INTEGER PRIMARY KEY, revision INTEGER, stamp TEXT)`);
    return store;
  }

  async #open(): Promise<void> {
    this.#instance = (await this.#surroundings.prisma.channel.findFirstOrThrow()).instance;
    try {
      const mark = this.#connect()
        .prepare<[], { revision: number; stamp: string }>('SELECT * FROM Mark')
        .get();
      this.#close();
      const isSound = mark && mark.stamp === (await this.#stampAt(mark.revision));
      if (!isSound) this.#discard();
      this.#connect().exec(isSound ? '' : this.#recipe.schema);
      this.#revision = isSound ? mark.revision : 0;
    } catch (error) {
      this.#close();
      throw error;
    }
  }

  async #commit({ reached, write }: Slice): Promise<void> {
    const stamp = await this.#stampAt(reached);
    const store = this.#store;
    if (!store) return;
    store.transaction(() => {
      write?.(store);
      store.prepare('REPLACE INTO Mark VALUES (1, ?, ?)').run(reached, stamp);
    })();
    this.#revision = reached;
    this.#wakeReaders();
  }

  #wakeReaders(): void {
    for (const [reader, target] of this.#readers) {
      if (target > this.#revision) continue;
      this.#readers.delete(reader);
      reader.ring();
    }
  }

  #close(): void {
    this.#store?.close();
    this.#store = undefined;
  }

  #discard(): void {
    this.#close();
    this.#revision = 0;
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #discardIfDamaged(error: unknown): void {
    if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(error))) this.#discard();
  }
}
