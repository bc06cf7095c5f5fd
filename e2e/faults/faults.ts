import { setTimeout as sleep } from 'node:timers/promises';
import { call } from '../support/http.ts';
import type { Server } from '../support/server.ts';
import { unique } from '../support/team.ts';
import type { Chance } from './chance.ts';
import type { Agent } from './clients/agent.ts';
import { leasedJobs, SHORT_LEASE_SECONDS, type Job } from './clients/jobs.ts';
import type { Worker } from './clients/worker.ts';
import type { Cluster, Layout } from './cluster.ts';
import type { Network } from './network.ts';
import { now, until } from './time.ts';

export interface Scene extends Cluster {
  workers: Worker[];
  network: Network;
  /** Takes over from a paused holder. */
  rival: Agent;
  chance: Chance;
  signal: AbortSignal;
}

/** Does its harm and undoes it. Resolves with how long service took to come back, if it took any away. */
type Fault = (scene: Scene) => Promise<number | undefined>;

const PAST_A_LEASE_MS = SHORT_LEASE_SECONDS * 1500;
const REPLIES_IN_A_STORM = 20;

/** The time from `since` until each of the servers has acknowledged a write and answered a read. */
async function timeUntilServing(servers: Server[], since: number, signal: AbortSignal): Promise<number> {
  const serves = async ({ url, adminToken: token }: Server): Promise<boolean> => {
    const written = await call({ url, token }, 'patchRecord', { key: 'probe', patch: {} });
    return (
      written.status === 200 && (await call({ url, token }, 'getRecord', { key: 'probe' })).status === 200
    );
  };
  await Promise.all(
    servers.map((server) => until('a server serves', () => serves(server).catch(() => false), signal)),
  );
  return now() - since;
}

function freeze(server: Server): number {
  server.process.kill('SIGSTOP');
  return now();
}

/** Stops the server again and again, until the database says that it was caught with the write lock. */
async function freezeWhileWriting(server: Server, { isWriting, signal }: Scene): Promise<number> {
  let frozenAt = 0;
  const isCaught = async (): Promise<boolean> => {
    frozenAt = freeze(server);
    // The second look rules out a commit that was already on its way.
    if ((await isWriting(server)) && (await sleep(20).then(() => isWriting(server)))) return true;
    server.process.kill('SIGCONT');
    return false;
  };
  await until('a server is caught in a transaction', isCaught, signal);
  return frozenAt;
}

type Freeze = (server: Server, scene: Scene) => number | Promise<number>;

function killServer(stop: Freeze): Fault {
  return async (scene) => {
    const server = scene.chance.pick(scene.servers);
    const stoppedAt = await stop(server, scene);
    await server.restart();
    return timeUntilServing(scene.servers, stoppedAt, scene.signal);
  };
}

/** The other servers must serve while this one is still paused, and it must serve once it is resumed. */
function pauseServer(stop: Freeze): Fault {
  return async (scene) => {
    const { servers, chance, signal } = scene;
    const server = chance.pick(servers);
    const others = servers.filter((other) => other !== server);
    const stoppedAt = await stop(server, scene);
    const [withoutIt] = await Promise.all([
      timeUntilServing(others, stoppedAt, signal),
      sleep(PAST_A_LEASE_MS),
    ]);
    server.process.kill('SIGCONT');
    return Math.max(withoutIt, await timeUntilServing([server], now(), signal));
  };
}

/**
 * A worker holds a task, a once key, a batch, and the lock of a set that it has read. It is paused until
 * a rival has taken each over and written. Then it wakes, and writes as if nothing had happened.
 */
const pauseHolder: Fault = async ({ workers, rival, chance, signal }) => {
  const worker = chance.pick(workers);
  const name = unique('paused');
  const manner = { leaseSeconds: 60, whileHolding: () => Promise.resolve() };
  const takeOver = (job: Job): Promise<void> =>
    until(
      `a rival gets through ${job.name}`,
      async () => (await job(rival, name, manner)) || sleep(100, false),
      signal,
    );

  await worker.tell({ hold: name }, 'holding');
  worker.process.kill('SIGSTOP');
  await Promise.all(Object.values(leasedJobs).map(takeOver));
  worker.process.kill('SIGCONT');
  await worker.tell('go on', 'written');
  return undefined;
};

const loseReplies: Fault = async ({ network, signal }) => {
  network.stormUntil = network.spoiled + REPLIES_IN_A_STORM;
  await until('the replies are lost', () => network.spoiled >= network.stormUntil, signal);
  return undefined;
};

/** With no clean shutdown, so it starts by recovering from its log. */
const restartPostgres: Fault = async ({ postgres, servers, signal }) => {
  const stoppedAt = now();
  await postgres!.pause();
  await postgres!.resume();
  return timeUntilServing(servers, stoppedAt, signal);
};

/** As when a firewall forgets them: no byte passes, and neither end is told. */
const hangConnections: Fault = ({ databaseNetwork, servers, signal }) => {
  databaseNetwork!.silence();
  return timeUntilServing(servers, now(), signal);
};

export const faults = {
  'kill -9 a server': killServer(freeze),
  'kill -9 a server in a transaction': killServer(freezeWhileWriting),
  'pause a server': pauseServer(freeze),
  'pause a server in a transaction': pauseServer(freezeWhileWriting),
  'pause a holder': pauseHolder,
  'lose replies': loseReplies,
  'restart PostgreSQL': restartPostgres,
  'hang connections to PostgreSQL': hangConnections,
};
export type FaultName = keyof typeof faults;

export function faultsFor(layout: Layout): FaultName[] {
  const names = Object.keys(faults) as FaultName[];
  if (layout === 'sqlite') return names.filter((name) => !name.endsWith('PostgreSQL'));
  // A lone server commits in one statement, so it cannot be caught between two.
  return layout === 'alone' ? names.filter((name) => !name.endsWith('in a transaction')) : names;
}
