import { randomUUID } from 'node:crypto';
import { distinctResources, leaveLine, PLACE_IN_LINE_SECONDS, rules, sha256 } from '@claimboard/core';
import { isProblem } from '@claimboard/contract';
import { deriveToken, newSecret } from '../access/secrets.ts';
import type { Handler } from '../services.ts';
import { fingerprint, submit } from './submit.ts';
import { claimOf, underLease } from './tokens.ts';
import { waitForGrant } from './wait-for-grant.ts';

export const acquireLock: Handler<'acquireLock'> = async (services, call) => {
  const { caller, idempotencyKey } = call;
  const { claimToken, ...input } = call.input;
  // A repeat under the same key takes over the place in line of the call whose reply was lost.
  const ticket =
    idempotencyKey === undefined ? randomUUID() : sha256(fingerprint(call, true) + idempotencyKey);
  const { result, isOrphaned } = await waitForGrant(services, call, {
    waitSeconds: input.waitSeconds,
    rule: rules.acquireLock,
    input: {
      ...input,
      resources: distinctResources(input.resources),
      claim: claimOf(claimToken),
      secret: newSecret('lock', caller.secret),
      ticket,
    },
    renewEveryMs: (PLACE_IN_LINE_SECONDS * 1000) / 3,
  }).catch(async (error: unknown) => {
    // If this fails too, the place runs out by itself.
    if (input.waitSeconds > 0 && !isProblem(error, 'locked', 'deadlock'))
      await services.lane.submit(leaveLine(ticket)).catch(() => undefined);
    throw error;
  });

  const token = deriveToken('lock', caller.secret, result.tokenSeed);
  if (isOrphaned) await submit(services, call, rules.releaseLock, underLease({ token }));
  return { outcome: 'acquired', lock: { token, ...result.lock } };
};

export const beginOnce: Handler<'beginOnce'> = async (services, call) => {
  const request = { ...call.input, secret: newSecret('once', call.caller.secret) };
  const result = await submit(services, call, rules.beginOnce, request, { grantsToken: true });
  if (result.outcome === 'skip') return result;
  const { tokenSeed, ...run } = result;
  return { ...run, token: deriveToken('once', call.caller.secret, tokenSeed) };
};

export const takeEdits: Handler<'takeEdits'> = async (services, call) => {
  const { input, caller } = call;
  const { result, isOrphaned } = await waitForGrant(services, call, {
    waitSeconds: input.waitSeconds,
    rule: rules.takeEdits,
    input: { ...input, secret: newSecret('batch', caller.secret) },
    interest: { editsOf: input.resource },
  });
  if (result.outcome !== 'taken') return result;

  const token = deriveToken('batch', caller.secret, result.tokenSeed);
  if (isOrphaned) {
    await submit(
      services,
      call,
      rules.failEdits,
      underLease({ token, note: 'The taker disconnected before it got the batch.' }),
    );
  }
  return { outcome: 'taken', batch: { token, ...result.batch } };
};
