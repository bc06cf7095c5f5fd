import { ClaimboardError, type Input, type Reply } from '@claimboard/contract';
import { endAttempt } from '../claims/end-attempt.ts';
import type { Rule } from '../commands/command.ts';
import { endLease } from '../leases/end-lease.ts';
import { presentLease } from '../leases/lease-row.ts';
import { endOwnLease, heartbeatRule, leaseNeeds, type UnderLease } from '../leases/require-lease.ts';
import { presentGrantedLock } from './acquire-lock.ts';

export const heartbeatLock = heartbeatRule<Reply<'heartbeatLock'>>(
  'lock',
  (lease) => ({ lock: presentGrantedLock(lease) }),
  ({ lock }) => lock.fence,
);

export const releaseLock: Rule<UnderLease, Reply<'releaseLock'>> = {
  needs: leaseNeeds,
  run: (tx, request) => ({ outcome: endOwnLease(tx, request, 'lock', 'released').outcome }),
};

export const breakLock: Rule<Input<'breakLock'>, Reply<'breakLock'>> = {
  run(tx, { lockId, reason }) {
    const lease = tx.state.get('Lease', lockId);
    if (!lease || lease.kind === 'once')
      throw new ClaimboardError('not_found', `There is no lock ${lockId}.`);
    if (lease.status !== 'held') {
      throw new ClaimboardError(
        'wrong_status',
        `Lock ${lockId} ${lease.status === 'ended' ? 'has already ended' : 'is only waited for'}.`,
      );
    }
    const broken = endLease(tx, lease, 'broken', reason);
    // A claim has all of its task's resources or is no claim.
    if (lease.kind === 'claim') endAttempt(tx, tx.state.get('Task', lease.taskId!)!, 'lock_broken', reason);
    return { lock: presentLease(broken) };
  },
};
