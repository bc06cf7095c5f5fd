import type { Input, Json, Reply } from '@claimboard/contract';
import type { Secret } from '../access/credentials.ts';
import type { Rule, Tx } from '../commands/command.ts';
import { emit } from '../history/events.ts';
import { endLease } from '../leases/end-lease.ts';
import { emitForLease, newLease, resourcesOf, saveLease } from '../leases/lease-row.ts';
import {
  endOwnLease,
  heartbeatRule,
  leaseNeeds,
  requireFenceHeld,
  type UnderLease,
} from '../leases/require-lease.ts';
import { grantTerm, presentTerms, type Terms } from '../leases/term.ts';
import { byKey, need } from '../state/query.ts';
import type { LeaseRow, OnceKeyRow } from '../state/shared-data-rows.ts';
import { NEVER } from '../text/time.ts';
import { searchForm } from '../text/wording.ts';
import { findOnceKey, requireOnceKey, resultOf } from './once-key.ts';

type Skip = Extract<Reply<'beginOnce'>, { outcome: 'skip' }>;
type Run = Terms & { outcome: 'run'; attempt: number; tokenSeed: string };

function skip(tx: Tx, once: OnceKeyRow, state: Skip['state']): Skip {
  const { member: holder, session } = tx.state.get('Lease', once.leaseId)!;
  tx.state.put('OnceKey', { ...once, skips: once.skips + 1 });
  emit(tx, 'once.skipped', null, { resources: [once.key], member: holder });
  return { outcome: 'skip', state, holder, session, ...resultOf(once) };
}

export const beginOnce: Rule<Input<'beginOnce'> & { secret: Secret }, Run | Skip> = {
  needs: ({ key }) => [need(byKey.OnceKey, key)],
  run(tx, { key, leaseSeconds, secret }) {
    const earlier = findOnceKey(tx, key);
    if (earlier && earlier.state !== 'free') return skip(tx, earlier, earlier.state);

    const lease = saveLease(
      tx,
      newLease(tx, { kind: 'once', resources: [key] }, grantTerm(tx, secret.hash, leaseSeconds)),
    );
    const { attempt } = tx.state.put('OnceKey', {
      key,
      id: earlier?.id ?? lease.id,
      searchText: searchForm(key),
      state: 'running',
      attempt: (earlier?.attempt ?? 0) + 1,
      skips: earlier?.skips ?? 0,
      leaseId: lease.id,
      result: null,
      expiresAt: NEVER,
    });
    const terms = presentTerms(lease);
    emitForLease(tx, 'once.begun', lease, { until: terms.expiresAt });
    return { outcome: 'run', attempt, ...terms, tokenSeed: secret.seed };
  },
  checkRepeat(tx, result) {
    if (result.outcome === 'run') requireFenceHeld(tx, result.fence);
  },
};

export const heartbeatOnce = heartbeatRule('once', presentTerms, ({ fence }) => fence);

function keepResult(
  tx: Tx,
  lease: LeaseRow,
  { result, keepSeconds }: { result?: Json; keepSeconds?: number },
): void {
  tx.state.put('OnceKey', {
    ...requireOnceKey(tx, resourcesOf(lease)[0]!),
    result: result === undefined ? null : JSON.stringify(result),
    expiresAt: keepSeconds === undefined ? NEVER : tx.now + keepSeconds * 1000,
  });
}

function endRun<Outcome extends 'finished' | 'failed'>(
  ending: Outcome,
): Rule<UnderLease<Input<'finishOnce'> & Input<'failOnce'>>, { outcome: Outcome | `already_${Outcome}` }> {
  return {
    needs: leaseNeeds,
    run(tx, request) {
      const { outcome, lease } = endOwnLease(tx, request, 'once', ending);
      if (outcome === ending) keepResult(tx, lease, request);
      return { outcome };
    },
  };
}

export const finishOnce = endRun('finished');
export const failOnce = endRun('failed');

export const forgetOnce: Rule<Input<'forgetOnce'>, Reply<'forgetOnce'>> = {
  run(tx, { key, reason }) {
    const once = requireOnceKey(tx, key);
    if (once.state === 'running') endLease(tx, tx.state.get('Lease', once.leaseId)!, 'broken', reason);
    tx.state.delete('OnceKey', key);
    emit(tx, 'once.forgotten', null, { resources: [key], note: reason });
    return { outcome: 'forgotten' };
  },
};
