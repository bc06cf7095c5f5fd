import type { Input, Reply } from '@claimboard/contract';
import type { Rule } from '../commands/command.ts';
import { emitForTask } from '../history/events.ts';
import { renewTerm } from '../leases/term.ts';
import { renewTaskResources } from '../locks/task-resources.ts';
import { summaryIn } from '../tasks/present.ts';
import { touchTask } from '../tasks/save-task.ts';
import { presentClaim } from './claim-task.ts';
import { claimNeeds, requireClaim, requireStillLive, type UnderClaim } from './require-claim.ts';

export const heartbeatTask: Rule<UnderClaim<Input<'heartbeatTask'>>, Reply<'heartbeatTask'>> = {
  needs: claimNeeds,
  run(tx, request) {
    const { task, attempt } = requireClaim(tx, request);
    const renewed = tx.state.put(
      'Attempt',
      renewTerm(attempt, tx.now, request.leaseSeconds ?? attempt.leaseSeconds),
    );
    renewTaskResources(tx, renewed);
    const extended = touchTask(tx, task, { wakeAt: renewed.expiresAt });
    const claim = presentClaim(renewed);
    emitForTask(tx, 'task.extended', extended, { until: claim.expiresAt });
    return { task: summaryIn(tx, extended), claim };
  },
  checkRepeat: (tx, { claim }) => requireStillLive(tx, claim.fence),
};
