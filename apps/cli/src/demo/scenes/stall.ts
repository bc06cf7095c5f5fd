import { anyAgent, twoColleagues, type Agent, type Company } from '../company.ts';
import { outputFor } from '../output.ts';
import { pause } from '../pause.ts';
import { allEnded } from '../repeat.ts';
import { workOnTask } from './work.ts';

/** How a frozen agent comes to lose its task. */
interface Ousting {
  leaseSeconds: number;
  oust: (taskId: string, frozen: Agent, successor: Agent) => Promise<void>;
}

const DISPATCHER_PATIENCE_SECONDS = 5;
const LAPSING_LEASE_SECONDS = 8;
const WAKE_AFTER_SECONDS = 3;

/** An agent claims a task and freezes. A colleague takes over; the first wakes, writes, and is refused. */
async function stall(company: Company, { leaseSeconds, oust }: Ousting): Promise<void> {
  const { signal } = company;
  const colleagues = twoColleagues(company);
  if (!colleagues) return;
  const [frozen, successor] = colleagues;

  // Not through `work`, which would keep the lease alive.
  const claimed = await frozen.client.claimTask({ leaseSeconds, session: 'subagent:deep-dive' });
  if (claimed.outcome !== 'claimed') return;
  const taskId = claimed.task.id;
  await oust(taskId, frozen, successor);

  const wake = async (): Promise<void> => {
    await pause(WAKE_AFTER_SECONDS, signal);
    const content = outputFor(frozen, claimed);
    await frozen.client.completeTask({ taskId, claimToken: claimed.claim.token, content });
  };
  await allEnded([workOnTask(successor, { taskId, session: 'subagent:takeover', signal }), wake()]);
}

export function stallUntilLapsed(company: Company): Promise<void> {
  return stall(company, {
    leaseSeconds: LAPSING_LEASE_SECONDS,
    oust: () => pause(LAPSING_LEASE_SECONDS + 1, company.signal),
  });
}

export function stallUntilReassigned(company: Company): Promise<void> {
  return stall(company, {
    leaseSeconds: 60,
    async oust(taskId, frozen, successor) {
      await pause(DISPATCHER_PATIENCE_SECONDS, company.signal);
      const dispatcher = anyAgent(company, (agent) => agent !== frozen && agent.unit.role === 'dispatcher');
      if (!dispatcher) return;
      // The person may have moved the task meanwhile, and their decision stands.
      const { task } = await dispatcher.client.getTask({ taskId });
      if (task.liveAttempt?.member !== frozen.name) return;
      await dispatcher.client.reassignTask({
        taskId,
        assignee: successor.name,
        reason: `${frozen.name} has gone silent, and this task cannot wait.`,
        ifVersion: task.version,
      });
    },
  });
}
