import { randomBytes } from 'node:crypto';
import { createClient, type Client, type Reply, type Sent, type Task } from '@claimboard/sdk';
import type { Server } from './server.ts';

/** A member, calling one server. */
export interface Agent extends Client {
  name: string;
  token: string;
  url: string;
}

/** A claim, with the two fields that every write under it needs. */
export interface Hold extends Extract<Reply<'claimTask'>, { outcome: 'claimed' }> {
  held: { taskId: string; claimToken: string };
}

/** A unit of its own, so that tests which share a server never meet in a queue. */
export interface Team {
  unit: string;
  founder: Agent;
  worker: Agent;
  rival: Agent;
  /** The worker issues a task to the unit. */
  issue: (fields?: Partial<Sent<'createTask'>>) => Promise<Task>;
  /** The worker issues a task and claims it. */
  start: (fields?: Partial<Sent<'createTask'>>) => Promise<Hold>;
  /** Reassigns a task to the rival, who claims it. */
  handOver: (taskId: string) => Promise<Hold>;
}

export function unique(prefix: string): string {
  return `${prefix}-${randomBytes(4).toString('hex')}`;
}

export function times<Result>(count: number, action: (index: number) => Promise<Result>): Promise<Result[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => action(index)));
}

/** The same member, calling this address. */
export function at({ url }: { url: string }, { name, token }: Pick<Agent, 'name' | 'token'>): Agent {
  return { ...createClient({ url, token }), name, token, url };
}

export async function addMember(server: Server, fields: Omit<Sent<'createMember'>, 'name'>): Promise<Agent> {
  const { member, token } = await server.admin.createMember({
    name: unique(fields.role ?? 'worker'),
    ...fields,
  });
  return at(server, { name: member.name, token });
}

export async function mustClaim(agent: Client, wish: Sent<'claimTask'> = {}): Promise<Hold> {
  const reply = await agent.claimTask(wish);
  if (reply.outcome !== 'claimed') throw new Error(`Expected a claim, and the outcome was ${reply.outcome}.`);
  return { ...reply, held: { taskId: reply.task.id, claimToken: reply.claim.token } };
}

export async function addTeam(server: Server): Promise<Team> {
  const unit = unique('unit');
  await server.admin.createUnit({ name: unit });
  const [worker, rival] = await Promise.all([addMember(server, { unit }), addMember(server, { unit })]);
  const issue: Team['issue'] = async (fields) =>
    (await worker.createTask({ title: unique('Task'), unit, ...fields })).task;
  return {
    unit,
    founder: at(server, { name: 'founder', token: server.adminToken }),
    worker,
    rival,
    issue,
    start: async (fields) => mustClaim(worker, { taskId: (await issue(fields)).id }),
    async handOver(taskId) {
      await server.admin.reassignTask({ taskId, assignee: rival.name, reason: 'The holder has stalled.' });
      return mustClaim(rival, { taskId });
    },
  };
}
