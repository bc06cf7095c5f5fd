import { setImmediate } from 'node:timers/promises';
import {
  runRead,
  type AnyRow,
  type Need,
  type Query,
  type Read,
  type Source,
  type Stepwise,
  type Tx,
} from '@claimboard/core';
import type { Database } from '../database/database.ts';
import type { Services } from '../services.ts';

const VALUES_A_STATEMENT = 900;

export function orderOf({ order, descending }: Query): Record<string, 'asc' | 'desc'>[] | undefined {
  return order?.map((column) => ({ [column]: descending ? 'desc' : 'asc' }));
}

/** So that no one statement keeps the server busy for long. */
async function selectInParts(select: Database['readApart'], read: Read): Promise<AnyRow[]> {
  if (!('values' in read) || read.values.length <= VALUES_A_STATEMENT) return select(read);
  const rows: AnyRow[] = [];
  for (let start = 0; start < read.values.length; start += VALUES_A_STATEMENT) {
    rows.push(...(await select({ ...read, values: read.values.slice(start, start + VALUES_A_STATEMENT) })));
    // SQLite answers at once, and would never let a request in.
    await setImmediate();
  }
  return rows;
}

/** Lets a read use what the rules already know, such as which lock a task waits for, instead of saying it again. */
export function readThroughRules<Result>(
  { readApart, lane }: Services,
  read: (tx: Tx) => Stepwise<Result>,
  needs?: Need[],
): Promise<Result> {
  const source: Source = (reads) => Promise.all(reads.map((one) => selectInParts(readApart, one)));
  return runRead(source, lane.contact.now, read, needs, setImmediate);
}

export function presentEach<Row, Result>(
  services: Services,
  rows: Row[],
  present: (tx: Tx, row: Row) => Result,
): Promise<Result[]> {
  return readThroughRules(services, (tx) => tx.state.each(rows, (row) => present(tx, row)));
}
