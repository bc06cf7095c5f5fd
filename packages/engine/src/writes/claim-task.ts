import { ClaimboardError, isProblem } from '@claimboard/contract';
import { rules, sha256, type ClaimResult } from '@claimboard/core';
import { deriveToken, newSecret } from '../access/secrets.ts';
import type { Call, Handler, Services } from '../services.ts';
import { commandFor, submit, underClaim } from './submit.ts';

type ClaimCall = Call<'claimTask'>;

function tryOnce(
  { lane }: Services,
  call: ClaimCall,
  isLast: boolean,
  gone?: AbortSignal,
): Promise<ClaimResult> {
  const request = { ...call.input, secret: newSecret('claim', call.caller.secret) };
  const isProvisional = ({ outcome }: ClaimResult): boolean => !isLast && outcome === 'empty';
  const { needs, run } = commandFor(call, rules.claimTask, request, { grantsToken: true, isProvisional });
  return lane.submit({
    needs,
    run(tx) {
      if (gone?.aborted) throw new ClaimboardError('unavailable', 'The caller has disconnected.');
      return run(tx);
    },
  });
}

/** A task that is held is refused at once. One that is only waiting for its time, or for room, may open. */
function mayOpenSoon(error: unknown): boolean {
  return isProblem(error, 'not_claimable') && Boolean(error.problem.waitingOn);
}

async function tryUntilDeadline(
  services: Services,
  call: ClaimCall,
  gone?: AbortSignal,
): Promise<ClaimResult> {
  const { waiters, stopping } = services;
  const { taskId, unit, waitSeconds } = call.input;
  const deadline = performance.now() + waitSeconds * 1000;
  const waiter = waiters.add({
    member: call.caller.member,
    taskId,
    unit,
    idempotencyKey: call.idempotencyKey,
  });
  try {
    for (;;) {
      const isLast = performance.now() >= deadline || stopping.aborted;
      waiter.isStale = false;
      try {
        const result = await tryOnce(services, call, isLast, gone);
        if (isLast || result.outcome !== 'empty') return result;
      } catch (error) {
        if (isLast || !mayOpenSoon(error)) throw error;
      }
      if (waiter.isStale) continue;
      waiter.openings.clear();
      await waiter.bell.wait(Math.ceil(deadline - performance.now()), gone ? [stopping, gone] : [stopping]);
    }
  } finally {
    waiters.remove(waiter);
  }
}

export const claimTask: Handler<'claimTask'> = async (services, call) => {
  const waits = call.input.waitSeconds > 0;
  const gone = waits ? call.signal?.() : undefined;
  const result = await (waits ? tryUntilDeadline(services, call, gone) : tryOnce(services, call, true));
  if (result.outcome !== 'claimed') return result;

  const { tokenSeed, ...reply } = result;
  const { id: taskId, outputPath } = reply.task;
  const token = deriveToken('claim', call.caller.secret, tokenSeed);
  // The caller left during the commit. With an idempotency key it may come back for this claim; without, it cannot.
  if (gone?.aborted && call.idempotencyKey === undefined) {
    const release = { taskId, claimToken: token, note: 'The caller disconnected before it got the claim.' };
    await submit(services, call, rules.releaseTask, underClaim(release));
  }
  services.taskPaths.remember(reply.task);
  const draftPath = services.drafts.pathFor(taskId, sha256(token), outputPath);
  return { ...reply, claim: { token, ...reply.claim, draftPath } };
};
