import type { Input, Reply } from '@claimboard/contract';
import type { Rule } from '../commands/command.ts';
import { summaryIn } from '../tasks/present.ts';
import { endAttempt } from './end-attempt.ts';
import { claimNeeds, requireClaim, type UnderClaim } from './require-claim.ts';

function handBack(
  outcome: 'released' | 'failed',
): Rule<UnderClaim<Input<'releaseTask'>>, Reply<'releaseTask'>> {
  return {
    needs: claimNeeds,
    run: (tx, request) => ({
      task: summaryIn(tx, endAttempt(tx, requireClaim(tx, request).task, outcome, request.note)),
    }),
  };
}

export const releaseTask = handBack('released');
export const failTask = handBack('failed');
