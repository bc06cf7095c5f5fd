import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  byKey,
  CHANNEL_ID,
  KeptSnapshot,
  runBatch,
  type BatchResult,
  type Command,
  type Moment,
} from '@claimboard/core';
import type { Database } from '../database/database.ts';
import { isOutage } from '../database/outage.ts';
import { Assumption } from './assumption.ts';
import type { Contact } from './contact.ts';

export interface Committed extends BatchResult {
  /** The revision before it. */
  from: number;
}

const TOO_LONG = new Error('A command that takes several steps is too long to run twice.');

/** Takes one batch at a time through the rules and into the database. */
export class Transactions {
  readonly #database: Database;
  readonly #contact: Contact;
  readonly #kept: KeptSnapshot;
  readonly #assumption = new Assumption();

  constructor(database: Database, contact: Contact) {
    this.#database = database;
    this.#contact = contact;
    this.#kept = new KeptSnapshot(database.read);
  }

  /** Reads the channel, and writes nothing. */
  async look(): Promise<Moment> {
    const seen = await this.#database.peek();
    this.#assumption.noteRead(seen);
    return this.#contact.made(seen);
  }

  async run(commands: Command[]): Promise<Committed> {
    if (commands.some(({ readsAfresh }) => readsAfresh)) this.#kept.forget();
    const committed = this.#database.commitIfAsAssumed && (await this.#runAssuming(commands));
    return committed ?? this.#runLocked(commands);
  }

  /** Call it after `look` or `run` has thrown. */
  abandon(): Promise<void> {
    this.#assumption.drop();
    return this.#database.rollback();
  }

  async #runLocked(commands: Command[]): Promise<Committed> {
    const seen = await this.#database.begin();
    this.#assumption.noteRead(seen);
    const moment = this.#contact.made(seen);
    const { snapshot, committed } = this.#kept.take(moment);
    const { outcomes, changes, channel } = await runBatch(snapshot, moment, commands, this.#pause);
    await this.#database.commit(changes);
    committed(changes, channel);
    this.#assumption.noteCommit(channel);
    return { from: seen.channel.revision, outcomes, changes, channel };
  }

  /**
   * Saves round trips by taking no lock until the commit. Every commit changes the channel, so if that is
   * still as assumed, all that the batch read was current. Otherwise nothing counts, not even a refusal.
   */
  async #runAssuming(commands: Command[]): Promise<Committed | undefined> {
    const assumed = this.#assumption.current;
    if (!assumed) return undefined;
    const moment = this.#contact.made(assumed);
    const { snapshot, committed } = this.#kept.take(moment);
    let result: BatchResult;
    try {
      result = await runBatch(snapshot, moment, commands, () => Promise.reject(TOO_LONG));
    } catch (error) {
      if (error === TOO_LONG) return undefined;
      // The callers are spared this outage, but it must still not count as a lapse.
      if (isOutage(error)) this.#contact.lost();
      await this.abandon();
      return undefined;
    }
    const { outcomes, changes, channel } = result;
    const now = await this.#database.commitIfAsAssumed!(changes, this.#assumption.toCheck(assumed));
    if (now === undefined) return undefined;
    committed(changes, channel);
    this.#assumption.noteCommit(channel);
    this.#assumption.noteTime(now);
    return { from: assumed.channel.revision, outcomes, changes, channel };
  }

  /** Lets requests in, and shows PostgreSQL that this server has not stalled. */
  readonly #pause = async (): Promise<void> => {
    await this.#database.read([{ query: byKey.Channel, values: [CHANNEL_ID] }]);
    await nextTurn();
  };
}
