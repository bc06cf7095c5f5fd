import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { withCleanup } from './cleanup.ts';
import { openConnections } from './http.ts';
import { drive, type Stretch } from './load.ts';
import type { Contender, Stage } from './workload.ts';

const WARM_UP_SECONDS = 2;

/** Otherwise the system writes back the seeding, or the last contender's files, during the timed stretch. */
async function flushDisks(): Promise<void> {
  if (process.platform !== 'win32') await promisify(execFile)('sync');
}

/** One run, in cycles a second. Each has its own server and data, so none inherits from another. */
export function measure(contender: Contender, stage: Omit<Stage, 'defer'>): Promise<number> {
  const { options, signal } = stage;
  return withCleanup(async (defer) => {
    const trial = await contender.start({ ...stage, defer });
    const { ask, close } = openConnections(trial.url, options.agents);
    defer(close);
    const driveFor = (seconds: number): Promise<Stretch> =>
      drive((agent) => trial.cycle(ask, agent), { agents: options.agents, seconds, signal });

    await trial.prepare(0);
    const warmUp = await driveFor(Math.min(WARM_UP_SECONDS, options.seconds));
    await trial.prepare(warmUp.perSecond * options.seconds);
    await flushDisks();
    const timed = await driveFor(options.seconds);
    await trial.verify(warmUp.cycles + timed.cycles);
    return timed.perSecond;
  });
}
