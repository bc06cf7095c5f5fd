import { runBatch } from '../../commands/run-batch.ts';
import type { Command } from '../../commands/command.ts';
import { KeptSnapshot } from '../../state/kept-snapshot.ts';
import { argsKey, byKey, compareRows, listingOf, type Read } from '../../state/query.ts';
import type { Rows } from '../../state/rows.ts';
import { entryOf } from '../../state/entry-of.ts';
import { CHANNEL_ID } from '../../state/state.ts';
import { keyOf, type AnyRow, type Key, type TableName } from '../../state/tables.ts';
import { NEVER } from '../../text/time.ts';

/** Stands in for the database. */
export class Memory {
  readonly #tables = new Map<TableName, Map<Key, AnyRow>>();
  readonly #kept = new KeptSnapshot(async (reads) => reads.map((read) => this.#read(read)));

  constructor() {
    const counters = { revision: 0, fenceOffset: 0, lastTaskId: 0, commits: 0 };
    this.#table('Channel').set(CHANNEL_ID, { id: CHANNEL_ID, instance: '', ...counters, wakeAt: NEVER });
  }

  get<Table extends TableName>(table: Table, key: Key) {
    return this.#table(table).get(key) as Rows[Table] | undefined;
  }

  all<Table extends TableName>(table: Table) {
    return [...this.#table(table).values()] as unknown as Rows[Table][];
  }

  /** Runs the commands as one batch, and commits it. */
  async run(commands: Command[], clock: { now: number; upSince: number }) {
    const moment = { now: clock.now, upSince: clock.upSince, channel: this.get('Channel', CHANNEL_ID)! };
    const { snapshot, committed } = this.#kept.take(moment);
    const { outcomes, changes, channel } = await runBatch(snapshot, moment, commands);
    for (const { table, inserts, updates, deletes } of changes) {
      const rows = this.#table(table);
      for (const key of deletes) rows.delete(key);
      for (const { row } of updates) rows.set(keyOf(table, row), row);
      for (const row of inserts) {
        if (rows.has(keyOf(table, row))) throw new Error(`${table} ${keyOf(table, row)} is inserted twice.`);
        rows.set(keyOf(table, row), row);
      }
    }
    committed(changes, channel);
    return outcomes;
  }

  #table(table: TableName) {
    return entryOf(this.#tables, table, () => new Map<Key, AnyRow>());
  }

  #read(read: Read): AnyRow[] {
    const { query } = read;
    const table = this.#table(query.table);
    const matching = (args: Parameters<typeof argsKey>[0]) =>
      [...table.values()].filter((row) => listingOf(query, row) === argsKey(args));
    if ('values' in read)
      return read.values.flatMap((value) =>
        query === byKey[query.table] ? (table.get(value!) ?? []) : matching([value]),
      );
    return matching(read.args)
      .sort((left, right) => compareRows(query, left, right))
      .slice(0, read.limit);
  }
}
