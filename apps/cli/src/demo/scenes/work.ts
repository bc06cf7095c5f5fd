import { isProblem, type Handler, type WorkOptions, type WorkResult } from '@claimboard/sdk';
import { between, happens, pick } from '../chance.ts';
import type { Agent, Company } from '../company.ts';
import { outputFor } from '../output.ts';
import { pause } from '../pause.ts';

const FAILURE_RATE = 0.06;
const FAILURES = [
  'The model provider answered 429: too many requests.',
  'The source spreadsheet is locked by another editor.',
  'The search tool timed out.',
] as const;
const SESSIONS = ['main', 'main', 'main', 'subagent:drafts', 'skill:analysis', 'cron:digest'] as const;

/** Takes one task through a believable few seconds of work, which now and then fails. */
export function workOnTask(agent: Agent, options: WorkOptions): Promise<WorkResult> {
  const handler: Handler = async (job) => {
    await pause(between(4, 24), job.signal);
    if (happens(FAILURE_RATE)) throw new Error(pick(FAILURES));
    return outputFor(agent, job);
  };
  return agent.client.work(handler, { leaseSeconds: pick([20, 30, 45]), ...options });
}

/** Gives the board finished work to show from its first moment. */
export function finishTaskAtOnce(agent: Agent): Promise<WorkResult> {
  return agent.client.work((job) => outputFor(agent, job));
}

/** An agent's ordinary turn. One that finds itself revoked leaves the company. */
export async function takeNextTask({ agents, signal }: Company, agent: Agent): Promise<void> {
  if (!agents.has(agent)) return;
  try {
    await workOnTask(agent, { session: pick(SESSIONS), waitSeconds: 10, signal });
  } catch (error) {
    if (!isProblem(error, 'unauthenticated')) throw error;
    agents.delete(agent);
  }
}
