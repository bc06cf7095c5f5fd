import { setImmediate as nextTurn } from 'node:timers/promises';
import { probeWrite, type Command, type Moment, type Outcome } from '@claimboard/core';
import type { Database, Hints } from '../database/database.ts';
import { isOutage } from '../database/outage.ts';
import { messageOf, unavailable } from '../errors.ts';
import { log, report } from '../log.ts';
import { Contact } from './contact.ts';
import type { Progress } from './progress.ts';
import { Transactions } from './transactions.ts';

interface Queued {
  command: Command;
  weight: number;
  settle: (outcome: Outcome) => void;
}

interface Fault {
  summary: string;
  cause: unknown;
}

// A plain command weighs 1. See weightOf.
const BATCH_WEIGHT = 500;
const LIGHT_WEIGHT = 200;
const QUEUE_WEIGHT = 10_000;
const POLL_MS = 250;
const OUT_OF_REACH = 'The database is out of reach';

/** The only writer. Commands that arrive together share one transaction, and so one flush of the disk. */
export class Lane {
  readonly contact: Contact;
  readonly #database: Database;
  readonly #transactions: Transactions;
  readonly #listeners: ((progress: Progress) => void)[] = [];
  readonly #queue: Queued[] = [];
  #queuedWeight = 0;
  #running: Promise<void> | undefined;
  /** Announces the last commit and settles its callers, while that is still to do. */
  #heldBack: (() => void) | undefined;
  #poll: NodeJS.Timeout | undefined;
  #hints: Hints | undefined;
  #announced = 0;
  #isLookDue = false;
  #fault: Fault | undefined;
  #isClosed = false;

  constructor(database: Database, clockOffsetMs?: () => number) {
    this.#database = database;
    this.contact = new Contact(clockOffsetMs);
    this.#transactions = new Transactions(database, this.contact);
  }

  /** Stands from a failure until a write succeeds, since a full disk still answers reads. */
  get fault(): Fault | undefined {
    return this.#fault;
  }

  get queued(): number {
    return this.#queue.length;
  }

  get hearsHints(): boolean {
    return this.#hints?.isConnected ?? false;
  }

  /** Listeners hear of a commit before its callers do. */
  onProgress(listener: (progress: Progress) => void): void {
    this.#listeners.push(listener);
  }

  /** From now on an idle lane looks out for timers that are due, and for other servers' commits. */
  watch(): void {
    this.#poll = setInterval(() => this.#start(), POLL_MS);
    this.#hints = this.#database.openHints?.((revision) => {
      if (revision <= this.#announced || this.#isClosed) return;
      // A look that is under way may have begun before that commit.
      this.#isLookDue = true;
      this.#start();
    });
  }

  /** Resolves once the command's changes are durable. */
  submit<Result>(command: Command<Result>, weight = 1): Promise<Result> {
    if (this.#isClosed) return Promise.reject(unavailable('The server is shutting down.'));
    if (this.#queuedWeight >= QUEUE_WEIGHT) return Promise.reject(unavailable('The write queue is full.'));
    return new Promise((resolve, reject) => {
      const settle = (outcome: Outcome): void =>
        'error' in outcome ? reject(outcome.error) : resolve(outcome.result as Result);
      this.#queue.push({ command, weight, settle });
      this.#queuedWeight += weight;
      this.#start();
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#poll);
    await this.#running;
    this.#hints?.close();
  }

  #start(): void {
    this.#running ??= this.#drain();
  }

  async #drain(): Promise<void> {
    do {
      // Not a batching timer: it only lets in the requests that have arrived, and those that arrive while they are read.
      if (!this.#heldBack) await nextTurn().then(() => nextTurn());
      this.#isLookDue = false;
      await (this.#queue.length > 0 ? this.#run(this.#takeBatch()) : this.#look());
    } while (this.#queue.length > 0 || this.#isLookDue);
    this.#running = undefined;
    this.#answer();
  }

  #takeBatch(): Queued[] {
    let weight = 0;
    let count = 0;
    while (count < this.#queue.length && weight < BATCH_WEIGHT) weight += this.#queue[count++]!.weight;
    this.#queuedWeight -= weight;
    return this.#queue.splice(0, count);
  }

  async #look(): Promise<void> {
    this.#answer();
    let seen: Moment;
    try {
      seen = await this.#transactions.look();
    } catch (error) {
      await this.#transactions.abandon();
      return this.#fail([], { summary: OUT_OF_REACH, cause: error });
    }
    const { channel, now } = seen;
    this.#announce({ from: channel.revision, to: channel.revision, changes: [] });
    // A load balancer sends no writes to a server that is failing, so it must try one itself.
    if (this.#fault) await this.#run([{ command: probeWrite, weight: 1, settle: () => undefined }]);
    else if (channel.wakeAt <= now) await this.#run([]);
  }

  async #run(batch: Queued[]): Promise<void> {
    try {
      const commands = batch.map(({ command }) => command);
      const { from, outcomes, changes, channel } = await this.#transactions.run(commands);
      if (channel.revision > from) this.#hints?.tell(channel.revision);
      if (this.#fault && changes.length > 0) this.#recover();
      this.#answer();
      this.#heldBack = () => {
        this.#announce({ from, to: channel.revision, changes });
        batch.forEach(({ settle }, index) => settle(outcomes[index]!));
      };
      // A light batch that is ready goes first, so that the database works on it while this one is answered.
      if (this.#queue.length > 0 && this.#queuedWeight < LIGHT_WEIGHT) setImmediate(this.#answer);
      else this.#answer();
    } catch (error) {
      await this.#transactions.abandon();
      if (!this.#database.isRejection(error))
        this.#fail(batch, {
          summary: isOutage(error) ? OUT_OF_REACH : 'The database cannot be written',
          cause: error,
        });
      else if (batch.length > 1) for (const queued of batch) await this.#run([queued]);
      else if (batch[0]) batch[0].settle({ error });
      else report('Cannot end the leases that are due', error);
    }
  }

  readonly #answer = (): void => {
    const answer = this.#heldBack;
    this.#heldBack = undefined;
    answer?.();
  };

  /** The commit may or may not have happened, so only the callers can repeat it, under their idempotency keys. */
  #fail(batch: Queued[], fault: Fault): void {
    if (!this.#fault) log.error({ err: fault.cause }, fault.summary);
    this.#fault = fault;
    this.contact.lost();
    const error = unavailable(`${fault.summary}: ${messageOf(fault.cause)}`);
    for (const { settle } of batch) settle({ error });
  }

  #recover(): void {
    this.#fault = undefined;
    log.info('The database takes writes again');
  }

  #announce(progress: Progress): void {
    this.#announced = progress.to;
    try {
      for (const listener of this.#listeners) listener(progress);
    } catch (error) {
      report('Cannot pass a commit on', error);
    }
  }
}
