import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type Server } from '../support/server.ts';
import { queueOf } from './claim-and-complete/claimboard.ts';
import { twoCallTrial } from './claim-and-complete/queue.ts';
import { withCleanup } from './cleanup.ts';
import { chosenDatabases, startCompany, type Database } from './company.ts';
import { runTrial } from './measure.ts';
import { cpuShare, HAS_PROC, megabytes, untilQuiet } from './process-use.ts';
import { formatCount, markdownTable, median } from './report.ts';
import { timed } from './timing.ts';
import type { Stage, Study } from './workload.ts';

/** Long enough to take in the server's chores, most of which come every 2 s or 30 s. */
const IDLE_MS = 30_000;
/** By then a server has given its heap back, and begun to flush the last files. That ends the work before, and is not idling. */
const SETTLING_MS = 32_000;
const HEAD = ['Server', 'Ready, ms', 'Idle MB', 'Idle, % of a core'];
const NOT_MEASURED = "The server's memory and CPU are measured only on Linux.";

async function timeRestarts(server: Server, { options }: Stage): Promise<number> {
  const times: number[] = [];
  while (times.length < options.rounds) {
    await server.kill('SIGTERM');
    times.push((await timed(server.restart)).ms);
  }
  return median(times);
}

async function atRest(label: string, server: Server, readyMs: number, { signal }: Stage): Promise<string[]> {
  await untilQuiet(server, signal);
  await sleep(SETTLING_MS, undefined, { signal });
  await untilQuiet(server, signal);
  const share = await cpuShare(server, IDLE_MS, signal);
  return [label, formatCount(readyMs), formatCount(megabytes(server, 'now')), (share * 100).toFixed(1)];
}

async function firstStart(database: Database, stage: Stage): Promise<string[]> {
  const databaseUrl =
    database === 'PostgreSQL' ? await stage.postgres.createDatabase(stage.defer) : undefined;
  const { result: server, ms } = await timed(() => startServer({ databaseUrl }));
  stage.defer(server.stop);
  return [...(await atRest(`${database}, the first start`, server, ms, stage)), ''];
}

async function afterLoad(database: Database, stage: Stage): Promise<string[]> {
  const company = await startCompany(database, stage);
  await runTrial(twoCallTrial(queueOf(company, true, stage), stage), stage);
  const peak = formatCount(megabytes(company, 'peak'));
  const label = `${database}, ${formatCount(stage.options.queued)} queued`;
  return [...(await atRest(label, company, await timeRestarts(company, stage), stage)), peak];
}

export const footprint: Study = {
  name: 'server',
  async run(stage) {
    if (!HAS_PROC) return NOT_MEASURED;
    const rows: string[][] = [];
    for (const database of chosenDatabases(stage.options))
      for (const measure of [firstStart, afterLoad])
        rows.push(await withCleanup((defer) => measure(database, { ...stage, defer })));
    return `The server's process, alone\n\n${markdownTable([...HEAD, 'Peak MB under load'], rows)}`;
  },
};

export const footprintWithPast: Study = {
  name: 'large-server',
  async run(stage) {
    if (!HAS_PROC) return NOT_MEASURED;
    const rows: string[][] = [];
    for (const { large } of await stage.installations.pairs(stage)) {
      const peak = formatCount(megabytes(large.company, 'peak'));
      rows.push([
        ...(await atRest(large.label, large.company, await timeRestarts(large.company, stage), stage)),
        peak,
      ]);
    }
    return `The server's process, with a long past\n\n${markdownTable([...HEAD, 'Peak MB in the studies before'], rows)}`;
  },
};
