import { eventTypeSchema, type EventType } from '@claimboard/contract';
import { audit, foldName, type TaskRow } from '@claimboard/core';
import type { Digest, Store } from './digest.ts';

// Who issued each task and whom it is left with, kept beside the search index since claims would pay for an
// index on the tasks themselves. Holders are left out, so a claim costs nothing here either.

export type Placed = Pick<TaskRow, 'id' | 'issuer' | 'assignee' | 'unit'>;

/** The names that a list asks for. An owner is a member, a unit or both. */
export interface Parties {
  issuer?: string;
  owner?: string;
}

/** The events that can give a task to another unit or assignee. */
export const PLACINGS: EventType[] = eventTypeSchema.options.filter(
  (type) => audit.MEANINGS[type].step?.assigns,
);

export const PARTIES_SCHEMA = `CREATE TABLE Parties (id INTEGER PRIMARY KEY, issuer TEXT, owner TEXT);
  CREATE INDEX ByIssuer ON Parties (issuer); CREATE INDEX ByOwner ON Parties (owner);
  CREATE INDEX ByBoth ON Parties (issuer, owner)`;

export function putParties(store: Store, tasks: Placed[]): void {
  const put = store.prepare('REPLACE INTO Parties VALUES (?, ?, ?)');
  for (const { id, issuer, assignee, unit } of tasks)
    put.run(id, foldName(issuer), foldName(assignee ?? unit));
}

/** The newest tasks below a number that had these parties when they were last digested. */
export function tasksOfParties(index: Digest, parties: Parties, below: number, count: number): number[] {
  const asked = (['issuer', 'owner'] as const).filter((column) => parties[column] !== undefined);
  const conditions = asked.map((column) => `${column} = ?`).join(' AND ');
  const names = asked.map((column) => foldName(parties[column]!));
  const sql = `SELECT id FROM Parties WHERE ${conditions} AND id < ? ORDER BY id DESC LIMIT ?`;
  return index.select<{ id: number }>(sql, ...names, below, count).map(({ id }) => id);
}
