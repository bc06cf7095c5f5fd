import type { LockMode } from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import { resourcesOf } from '../leases/lease-row.ts';
import { marksAt, marksInside } from '../state/queries.ts';
import { need, type Need } from '../state/query.ts';
import type { LeaseRow, LockMarkRow } from '../state/shared-data-rows.ts';
import { foldersOf } from '../text/paths.ts';
import { lockName } from './names.ts';

function namesOf(resources: string[]): { own: Set<string>; above: Set<string> } {
  const own = resources.map(lockName);
  return { own: new Set(own), above: new Set(own.flatMap(foldersOf)) };
}

function marksOf(lease: LeaseRow): LockMarkRow[] {
  const { own, above } = namesOf(resourcesOf(lease));
  const marks: LockMarkRow[] = [];
  const add = (name: string, place: LockMarkRow['place']): void =>
    void marks.push({ id: `${lease.id}.${marks.length}`, name, place, leaseId: lease.id });
  for (const name of own) add(name, 'at');
  for (const name of above) add(name, 'inside');
  return marks;
}

export function mark(tx: Tx, lease: LeaseRow): void {
  for (const row of marksOf(lease)) tx.state.put('LockMark', row);
}

export function unmark(tx: Tx, lease: LeaseRow): void {
  tx.state.each(marksOf(lease), ({ id }) => {
    const row = tx.state.get('LockMark', id)!;
    if (row.place === 'at' && lease.fence !== null) tx.state.put('LockMark', { ...row, place: 'ended' });
    else tx.state.delete('LockMark', id);
  });
}

/** A lock overlaps these resources if it is on one of them, above one, or inside one. */
export function overlapNeeds(resources: string[]): Need[] {
  const { own, above } = namesOf(resources);
  const needs: Need[] = [];
  for (const name of own) needs.push(need(marksAt, name), need(marksInside, name));
  for (const name of above) if (!own.has(name)) needs.push(need(marksAt, name));
  return needs;
}

/** The locks, held or waited for, that cannot be held together with one on these resources. Oldest first. */
export function locksInTheWay(tx: Tx, resources: string[], mode: LockMode = 'exclusive'): LeaseRow[] {
  const { state } = tx;
  const marks = state
    .each(overlapNeeds(resources), ({ query, args }) => state.all(query as typeof marksAt, args[0]!))
    .flat();
  const leaseIds = [...new Set(marks.map(({ leaseId }) => leaseId))].sort((left, right) => left - right);
  return state
    .each(leaseIds, (id) => state.get('Lease', id)!)
    .filter((lease) => lease.status !== 'ended' && (mode === 'exclusive' || lease.mode === 'exclusive'));
}

/** Whom to name to a caller that cannot have the resources: a holder, else the first in line. */
export function foremost(locks: LeaseRow[]): LeaseRow | undefined {
  return locks.find(({ status }) => status === 'held') ?? locks[0];
}
