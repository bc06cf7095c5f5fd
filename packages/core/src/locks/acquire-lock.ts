import type { Input, Reply } from '@claimboard/contract';
import { isNotYet, type NotYet, type Rule } from '../commands/command.ts';
import { emitForLease, resourcesOf } from '../leases/lease-row.ts';
import { requireFenceHeld } from '../leases/require-lease.ts';
import { presentTerms } from '../leases/term.ts';
import type { LeaseRow } from '../state/shared-data-rows.ts';
import { lineNeeds, refuseInLine, tryInLine, type InLine } from './line.ts';
import { lockedBy } from './refusals.ts';

type GrantedLock = Reply<'heartbeatLock'>['lock'];
type LockResult = { outcome: 'acquired'; lock: GrantedLock; tokenSeed: string };

export function presentGrantedLock(lease: LeaseRow): GrantedLock {
  return { id: lease.id, resources: resourcesOf(lease), mode: lease.mode, ...presentTerms(lease) };
}

export const acquireLock: Rule<
  Pick<Input<'acquireLock'>, 'resources' | 'mode'> & InLine,
  LockResult | NotYet
> = {
  needs: (request) => lineNeeds(request.resources, request),
  run(tx, request) {
    const turn = tryInLine(tx, { kind: 'lock', resources: request.resources, mode: request.mode }, request);
    if (isNotYet(turn)) return turn;
    if ('inTheWay' in turn) throw refuseInLine(tx, turn.wait, turn.inTheWay, lockedBy(tx, turn.inTheWay));

    const lock = presentGrantedLock(turn.granted);
    emitForLease(tx, 'lock.acquired', turn.granted, { until: lock.expiresAt });
    return { outcome: 'acquired', lock, tokenSeed: request.secret.seed };
  },
  checkRepeat(tx, result) {
    if (result.outcome === 'acquired') requireFenceHeld(tx, result.lock.fence);
  },
};
