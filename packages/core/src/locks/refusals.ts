import { ClaimboardError } from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import { presentLease } from '../leases/lease-row.ts';
import type { LeaseRow } from '../state/shared-data-rows.ts';

export function describeLock(tx: Tx, lease: LeaseRow): string {
  const { resources, holder, session, taskId, status } = presentLease(lease);
  const others = resources.length > 1 ? ` (with ${resources.length - 1} more)` : '';
  const who = holder + (session ? ` (${session})` : '') + (taskId ? ` for ${taskId}` : '');
  if (status === 'waiting') return `${who} is first in line for "${resources[0]}"${others}`;
  const secondsLeft = Math.max(0, Math.ceil((lease.expiresAt - tx.now) / 1000));
  return `"${resources[0]}"${others} is locked by ${who}, for ${secondsLeft} s more`;
}

export function lockedBy(tx: Tx, lease: LeaseRow, next?: string): ClaimboardError {
  const { id: lockId, resources, mode, holder, session, taskId, fence, expiresAt } = presentLease(lease);
  const facts = {
    lockId,
    resources,
    mode,
    holder,
    session,
    taskId,
    fence,
    expiresAt,
    heldByYou: holder === tx.actor,
  };
  return new ClaimboardError('locked', `${describeLock(tx, lease)}.`, { ...facts, ...(next && { next }) });
}
