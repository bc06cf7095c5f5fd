import { join } from 'node:path';
import type { Reply } from '@claimboard/contract';
import { rules, type ClaimResult } from '@claimboard/core';
import { newToken, type NewToken } from '../access/secrets.ts';
import { withInputsChecked } from '../outputs/check-inputs.ts';
import type { Call, Handler, Services } from '../services.ts';
import { completing } from './outputs.ts';
import { submit } from './submit.ts';
import { claimTokenFor, underClaim } from './tokens.ts';
import { waitForGrant } from './wait-for-grant.ts';

type Claiming = Call<'claimTask' | 'completeAndClaim'>;
type Granted = Extract<ClaimResult, { outcome: 'claimed' }>;
type Claimed = Extract<Reply<'claimTask'>, { outcome: 'claimed' }>;

/** Adds what only this server knows: the token, and where the files are. */
function present(services: Services, { tokenFor }: NewToken, { tokenSeed, ...reply }: Granted): Claimed {
  const { id: taskId, outputPath } = reply.task;
  const { token, hash } = tokenFor(tokenSeed);
  services.taskPaths.remember(reply.task);
  const draftPath = services.drafts.pathFor(taskId, hash, outputPath);
  const inputs = reply.inputs.map(({ isAtPath, ...facts }) => ({
    ...facts,
    file: isAtPath ? join(services.settings.outputDir, facts.path) : null,
  }));
  const claim = { token: claimTokenFor(token, taskId), ...reply.claim, draftPath };
  return Object.assign(reply, { inputs, claim });
}

async function giveBack(
  services: Services,
  call: Claiming,
  { task, claim }: Claimed,
  note: string,
): Promise<void> {
  const release = underClaim({ taskId: task.id, claimToken: claim.token, note });
  await submit(services, call, rules.releaseTask, release);
}

export const claimTask: Handler<'claimTask'> = async (services, call) => {
  const { input, caller } = call;
  const granting = newToken('claim', caller.secret);
  const calledAt = performance.now();
  const { result, isOrphaned } = await withInputsChecked(services, (hasFile) =>
    waitForGrant(services, call, {
      waitSeconds: input.waitSeconds - (performance.now() - calledAt) / 1000,
      rule: rules.claimTask,
      input: () => Object.assign({}, input, { hasFile, secret: granting.secret }),
      interest: { claim: input },
    }),
  );
  if (result.outcome !== 'claimed') return result;

  const claimed = present(services, granting, result);
  if (isOrphaned) await giveBack(services, call, claimed, 'The caller disconnected before it got the claim.');
  return claimed;
};

export const completeAndClaim: Handler<'completeAndClaim'> = async (services, call) => {
  const { unit, leaseSeconds } = call.input;
  const granting = newToken('claim', call.caller.secret);
  let claimed: Claimed | undefined;
  try {
    const { completion } = await completing(services, call.input, async (request) => {
      const result = await withInputsChecked(services, (hasFile) => {
        const next = { unit, leaseSeconds, hasFile, secret: granting.secret };
        return submit(
          services,
          call,
          rules.completeAndClaim,
          { completion: request, next },
          { grantsToken: true },
        );
      });
      if (result.next.outcome === 'claimed') claimed = present(services, granting, result.next);
      return result;
    });
    const completed = { outcome: completion.outcome, outputUsed: completion.outputUsed };
    return Object.assign(claimed ?? ({ outcome: 'empty' } as const), { completed });
  } catch (error) {
    // The file could not be written. Only a caller with a key can come back for its claim.
    if (claimed && call.idempotencyKey === undefined)
      await giveBack(services, call, claimed, 'The caller got an error in place of the claim.');
    throw error;
  }
};
