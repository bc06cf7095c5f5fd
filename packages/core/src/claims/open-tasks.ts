import { ClaimboardError } from '@claimboard/contract';
import type { MemberTx } from '../commands/command.ts';
import { isFull, listUnits, requireUnit } from '../organisation/units.ts';
import { queueHead } from '../state/queries.ts';
import { byKey, compareRows, need, type Need } from '../state/query.ts';
import type { MemberRow, TaskRow, UnitRow } from '../state/rows.ts';
import { foldName } from '../text/names.ts';

/** Whether the member may take tasks that the unit owns, rather than only those assigned to it by name. */
export function drawsFrom(member: MemberRow, unit: string): boolean {
  return member.role === 'admin' || member.unit === unit;
}

export function outsideUnit(member: MemberRow, unit: string): ClaimboardError {
  return new ClaimboardError(
    'forbidden',
    `${member.name} is not in ${unit}, and cannot claim from its queue.`,
    {
      next: 'Claim without taskId or unit, or ask a dispatcher to reassign the task.',
    },
  );
}

/** The units whose queues a claim looks at. A member with no unit looks at all. */
export function unitsToSearch(tx: MemberTx, asked: string | undefined): UnitRow[] {
  const name = asked ?? tx.member.unit;
  if (name === null) return listUnits(tx);
  const unit = requireUnit(tx, name);
  if (tx.member.unit !== null && !drawsFrom(tx.member, unit.name)) throw outsideUnit(tx.member, unit.name);
  return [unit];
}

export function queueNeeds({ name, unit }: MemberRow): Need[] {
  if (unit === null) return [];
  return [need(byKey.Unit, foldName(unit)), need(queueHead, unit, null), need(queueHead, unit, name)];
}

export function mostUrgentOpenTask(tx: MemberTx, units: UnitRow[]): TaskRow | undefined {
  const queues = units
    .filter((unit) => !isFull(unit))
    .flatMap(({ name }) => [[name, tx.member.name], ...(drawsFrom(tx.member, name) ? [[name, null]] : [])]);
  return tx.state
    .each(queues, (queue) => tx.state.first(queueHead, queue, 1))
    .flat()
    .sort((left, right) => compareRows(queueHead, left, right))[0];
}
