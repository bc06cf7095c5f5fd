import { formatTaskId, type Reply } from '@claimboard/contract';
import type { Rule } from '../commands/command.ts';
import type { FileProbe } from '../hand-overs/inputs.ts';
import { completeTask, type Completion } from '../outputs/complete-task.ts';
import { claimTask, type ClaimRequest, type ClaimResult } from './claim-task.ts';

interface Request {
  completion: Completion;
  next: Pick<ClaimRequest, 'unit' | 'leaseSeconds' | 'secret'> & { hasFile: FileProbe };
}

interface Result {
  completion: Reply<'completeTask'>;
  next: Exclude<ClaimResult, { outcome: 'already_done' }>;
}

/** With no task named and no wait, a claim gets a task or finds the queue empty. */
function atOnce(next: Request['next'], hasFile = next.hasFile): ClaimRequest {
  return { waitSeconds: 0, mayWait: false, ...next, hasFile };
}

export const completeAndClaim: Rule<Request, Result> = {
  needs: ({ completion, next }, member) => [
    ...completeTask.needs!(completion, member),
    ...claimTask.needs!(atOnce(next), member),
  ],
  run(tx, { completion: request, next }) {
    const completion = completeTask.run(tx, request);
    // The reply is held back until this one file is right.
    const hasFile: FileProbe = (input) =>
      formatTaskId(input.id) === completion.task.id || next.hasFile(input);
    return { completion, next: claimTask.run(tx, atOnce(next, hasFile)) as Result['next'] };
  },
  checkRepeat: (tx, { next }) => claimTask.checkRepeat!(tx, next),
};
