import { invalidField } from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import { requireMember } from '../organisation/members.ts';
import type { UnitRow } from '../state/rows.ts';

/** A task is never assigned to someone who could not claim it, where it would wait for ever. */
export function requireAssignee(tx: Tx, name: string | undefined, unit: UnitRow): string | null {
  if (name === undefined) return null;
  const member = requireMember(tx, name);
  if (member.revokedAt !== null) throw invalidField('assignee', `${member.name} is revoked`);
  if (member.role === 'viewer')
    throw invalidField('assignee', `${member.name} is a viewer, and cannot claim`);
  if (member.unit !== null && member.unit !== unit.name) {
    throw invalidField('assignee', `${member.name} belongs to ${member.unit}, not to ${unit.name}`);
  }
  return member.name;
}
