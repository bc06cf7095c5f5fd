import { once } from 'node:events';
import type { OperationName } from '@claimboard/contract';
import { answerTo, call, messageFor, open, send, type Answer, type Fields } from './http.ts';
import type { Agent } from './team.ts';

export interface WaitingCall {
  answer: Promise<Answer>;
  disconnect: () => Promise<void>;
}

/**
 * Resolves once the server has dealt with what was sent before. It goes the whole road of a request, behind
 * the others at each step: a new connection, a read of the database, and a turn in the write queue.
 */
export async function untilHeard(agent: Agent): Promise<void> {
  await send(agent, { ...messageFor('getMe'), onNewConnection: true });
  await call(agent, 'heartbeatTask', { taskId: 'T-999999999' });
}

/** Resolves once the server has a claim that waits for work. */
export function waitForWork(agent: Agent, wish?: Fields, idempotencyKey?: string): Promise<WaitingCall> {
  return beginWaiting(agent, 'claimTask', wish, idempotencyKey);
}

export async function beginWaiting(
  agent: Agent,
  name: OperationName,
  wish?: Fields,
  idempotencyKey?: string,
): Promise<WaitingCall> {
  const outgoing = open(agent, messageFor(name, { waitSeconds: 50, ...wish }, idempotencyKey));
  const answer = answerTo(outgoing);
  await once(outgoing, 'finish');
  await untilHeard(agent);
  return {
    answer,
    async disconnect() {
      outgoing.destroy();
      await answer.catch(() => undefined);
      await untilHeard(agent);
    },
  };
}
