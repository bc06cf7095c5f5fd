import type { WriteName } from '@claimboard/contract';
import { isNotYet, type NotYet, type Rule } from '@claimboard/core';
import type { Call, Services } from '../services.ts';
import { submit } from './submit.ts';
import type { Interest } from './waiter.ts';

interface Waiting<Input, Result> {
  waitSeconds: number;
  rule: Rule<Input & { mayWait: boolean }, Result | NotYet>;
  /** Gives a new object for each try. */
  input: (isFirstTry: boolean) => Input;
  interest?: Interest;
  /** Try again at least this often. */
  renewEveryMs?: number;
}

export interface Granted<Result> {
  result: Result;
  /** The caller left during the commit, and has no idempotency key to come back with. What it got should be given back. */
  isOrphaned: boolean;
}

/** Runs a rule that grants something, again whenever it may succeed, and a last time at the deadline. */
export async function waitForGrant<Input extends object, Result>(
  services: Services,
  call: Call<WriteName>,
  { waitSeconds, rule, input, interest, renewEveryMs = Infinity }: Waiting<Input, Result>,
): Promise<Granted<Result>> {
  const { waiters, stopping } = services;
  const gone = waitSeconds > 0 ? call.signal?.() : undefined;
  const deadline = performance.now() + waitSeconds * 1000;
  const waiter =
    waitSeconds > 0
      ? waiters.add({ member: call.caller.member, idempotencyKey: call.idempotencyKey, ...interest })
      : null;
  try {
    for (let isFirstTry = true; ; isFirstTry = false) {
      const mayWait = performance.now() < deadline && !stopping.aborted;
      waiter?.beginTry();
      const result = await submit(services, call, rule, Object.assign(input(isFirstTry), { mayWait }), {
        grantsToken: true,
        gone,
      });
      if (!isNotYet(result))
        return { result, isOrphaned: Boolean(gone?.aborted) && call.idempotencyKey === undefined };

      const sleepMs = Math.min(Math.ceil(deadline - performance.now()), renewEveryMs);
      await waiter!.sleep(result.blockers, sleepMs, gone ? [stopping, gone] : [stopping]);
    }
  } finally {
    if (waiter) waiters.remove(waiter);
  }
}
