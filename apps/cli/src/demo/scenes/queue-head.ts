import type { TaskSummary } from '@claimboard/sdk';
import type { Agent } from '../company.ts';

/** The task that any agent of this one's unit would be given next. */
export async function queueHead({ client, unit }: Agent): Promise<TaskSummary | undefined> {
  const { tasks } = await client.listTasks({ unit: unit.name, status: 'pending' });
  return tasks.find((task) => task.assignee === null && task.waitingOn === null);
}
