import type { Input, Reply } from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import { resourcesOf } from '../leases/lease-row.ts';
import { leaseByFence } from '../state/queries.ts';
import type { LeaseRow } from '../state/shared-data-rows.ts';
import { isoTime } from '../text/time.ts';
import { covers, lockName } from './names.ts';

export function holdsExclusively(lease: LeaseRow, resource: string): boolean {
  const isLocking = lease.mode === 'exclusive' && lease.kind !== 'once';
  return isLocking && resourcesOf(lease).some((own) => covers(lockName(own), lockName(resource)));
}

export function fenceStatus({ state }: Tx, { fence, resource }: Input<'checkFence'>): Reply<'checkFence'> {
  const [lease] = state.all(leaseByFence, fence);
  const grant = lease ?? state.get('Attempt', fence);
  const holdsResource = resource === undefined || (lease !== undefined && holdsExclusively(lease, resource));
  const live = grant?.endedAt === null && holdsResource;
  return { live, holder: grant?.member ?? null, expiresAt: live ? isoTime(grant.expiresAt) : null };
}
