import { anyAgent, type Company } from '../company.ts';
import { queueHead } from './queue-head.ts';

/** An agent asks for work that is already queued, and is given the existing task. */
export async function issueTwice(company: Company): Promise<void> {
  const receiver = anyAgent(company);
  const original = receiver && (await queueHead(receiver));
  const issuer = anyAgent(company, (agent) => agent.unit !== receiver?.unit);
  if (!original || !issuer) return;
  const { title, body, unit } = (await issuer.client.getTask({ taskId: original.id })).task;
  await issuer.client.createTask({ title, body, unit, session: 'cron:follow-up' });
}
