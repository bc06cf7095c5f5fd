import { expect } from 'vitest';
import { eventsAfter, outOfPlace } from './history.ts';
import { call, refusal } from './http.ts';
import { filesUnder } from './outputs.ts';
import type { Server } from './server.ts';
import { addMember, addTeam, times, type Agent } from './team.ts';

// The same two races are run on one server, and on several that share a database.

const AGENTS = 32;
const TASKS = 1000;

function spreadAgents(servers: Server[], unit: string): Promise<Agent[]> {
  return times(AGENTS, (index) => addMember(servers[index % servers.length]!, { unit }));
}

export async function expectOneWinner(...servers: [Server, ...Server[]]): Promise<void> {
  const team = await addTeam(servers[0]);
  const agents = await spreadAgents(servers, team.unit);
  const { id: taskId } = await team.issue();

  const answers = await Promise.all(agents.map((agent) => call(agent, 'claimTask', { taskId })));

  const winners = agents.filter((_, index) => answers[index]!.status === 200);
  expect(winners).toHaveLength(1);
  const holder = winners[0]!.name;
  const { attempts } = await team.founder.getTask({ taskId });
  expect(attempts).toMatchObject([{ member: holder }]);
  const told = refusal(409, 'already_claimed', { holder, expiresAt: attempts[0]!.expiresAt });
  expect(answers.filter(({ status }) => status !== 200)).toMatchObject(Array(AGENTS - 1).fill(told));
}

export async function expectCleanDrain(...servers: [Server, ...Server[]]): Promise<void> {
  const { unit, founder } = await addTeam(servers[0]);
  const agents = await spreadAgents(servers, unit);
  await founder.createTasks({
    tasks: Array.from({ length: TASKS }, (_, index) => ({ title: `Report ${index}`, unit })),
  });

  const handedOut: string[] = [];
  const outcomes: string[] = [];
  const written: Record<string, string> = {};
  await Promise.all(
    agents.map(async (agent) => {
      for (;;) {
        const { outcome } = await agent.work(({ task }) => {
          handedOut.push(task.id);
          return (written[task.outputPath] = `${task.title}, 由 ${agent.name} 完成`);
        });
        if (outcome === 'empty') return;
        outcomes.push(outcome);
      }
    }),
  );

  expect(outcomes).toEqual(Array(TASKS).fill('completed'));
  expect(handedOut).toHaveLength(TASKS);
  expect(new Set(handedOut).size).toBe(TASKS);
  // A server answers for its own replies at once; it mirrors the others' a moment later.
  for (const { outputDir } of servers) await expect.poll(() => filesUnder(outputDir)).toEqual(written);

  const history = await eventsAfter(founder, 0);
  expect(outOfPlace(history)).toEqual([]);
  for (const type of ['task.created', 'task.claimed', 'output.written', 'task.completed']) {
    const taskIds = history
      .filter((event) => event.type === type && event.unit === unit)
      .map((event) => event.taskId!);
    expect(taskIds.sort(), type).toEqual(handedOut.toSorted());
  }
}
