import { randomUUID } from 'node:crypto';
import { isProblem } from '@claimboard/contract';
import {
  distinctResources,
  leaveLine,
  PLACE_IN_LINE_SECONDS,
  rules,
  sha256,
  type InLine,
  type NotYet,
  type Rule,
} from '@claimboard/core';
import { newToken } from '../access/secrets.ts';
import type { Call, Handler, Services } from '../services.ts';
import { fingerprint, submit } from './submit.ts';
import { underLease, withClaim } from './tokens.ts';
import { waitForGrant, type Granted } from './wait-for-grant.ts';
import type { Interest } from './waiter.ts';

async function waitInLine<Input extends object, Result>(
  services: Services,
  call: Call<'acquireLock' | 'takeEdits'>,
  rule: Rule<Input & InLine, Result | NotYet>,
  input: Input & Omit<InLine, 'ticket' | 'mayWait'>,
  interest?: Interest,
): Promise<Granted<Result>> {
  const { waitSeconds } = call.input;
  // A repeat under the same key takes over the place in line of the call whose reply was lost.
  const ticket =
    call.idempotencyKey === undefined ? randomUUID() : sha256(fingerprint(call, true) + call.idempotencyKey);
  const renewEveryMs = (PLACE_IN_LINE_SECONDS * 1000) / 3;
  try {
    return await waitForGrant(services, call, {
      waitSeconds,
      rule,
      input: (isFirstTry) =>
        Object.assign({}, input, { ticket, isTicketNew: isFirstTry && call.idempotencyKey === undefined }),
      interest,
      renewEveryMs,
    });
  } catch (error) {
    // If this fails too, the place runs out by itself.
    if (waitSeconds > 0 && !isProblem(error, 'locked', 'deadlock')) {
      await services.lane.submit({ run: (tx) => leaveLine(tx, ticket) }).catch(() => undefined);
    }
    throw error;
  }
}

export const acquireLock: Handler<'acquireLock'> = async (services, call) => {
  const { input, caller } = call;
  const { secret, tokenFor } = newToken('lock', caller.secret);
  const request = Object.assign(withClaim(input), { resources: distinctResources(input.resources), secret });
  const { result, isOrphaned } = await waitInLine(services, call, rules.acquireLock, request);
  const { token, hash } = tokenFor(result.tokenSeed);
  const held = { tokenHash: hash };
  services.waiters.noteLock(held.tokenHash, result.lock.id);
  if (isOrphaned) await submit(services, call, rules.releaseLock, held);
  return { outcome: 'acquired', lock: { token, ...result.lock } };
};

export const releaseLock: Handler<'releaseLock'> = (services, call) => {
  const held = underLease(call.input);
  const released = submit(services, call, rules.releaseLock, held);
  services.waiters.expectRelease(held.tokenHash);
  return released;
};

export const beginOnce: Handler<'beginOnce'> = async (services, call) => {
  const { secret, tokenFor } = newToken('once', call.caller.secret);
  const request = Object.assign({}, call.input, { secret });
  const result = await submit(services, call, rules.beginOnce, request, { grantsToken: true });
  if (result.outcome === 'skip') return result;
  const { tokenSeed, ...run } = result;
  return Object.assign(run, { token: tokenFor(tokenSeed).token });
};

export const takeEdits: Handler<'takeEdits'> = async (services, call) => {
  const { input, caller } = call;
  const { secret, tokenFor } = newToken('batch', caller.secret);
  const request = Object.assign(withClaim(input), { secret });
  const { result, isOrphaned } = await waitInLine(services, call, rules.takeEdits, request, {
    editsOf: input.resource,
  });
  if (result.outcome !== 'taken') return result;

  const { token } = tokenFor(result.tokenSeed);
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
