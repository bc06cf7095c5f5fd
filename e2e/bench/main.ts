import { backup } from './backup.ts';
import { claimAndComplete } from './claim-and-complete/index.ts';
import { interruption, withCleanup } from './cleanup.ts';
import { commandStart } from './command-start.ts';
import { compare } from './compare.ts';
import { crowd } from './crowd.ts';
import { detection } from './duplicates/detection.ts';
import { issuing } from './duplicates/issuing.ts';
import { footprint, footprintWithPast } from './footprint.ts';
import { Homes } from './homes.ts';
import { describeHardware, describeVersions } from './machine.ts';
import { readOptions, usage, type Options } from './options.ts';
import { finding } from './past/finding.ts';
import { growth } from './past/growth.ts';
import { Installations } from './past/installations.ts';
import { liveBoard } from './past/live-board.ts';
import { versionOf } from './peer-program.ts';
import { SharedPostgres } from './postgres.ts';
import { formatCount, formatResults } from './report.ts';
import { scan } from './scan/index.ts';
import { sharedData } from './shared-data/index.ts';
import { timed } from './timing.ts';
import { transfer } from './transfer.ts';
import { waitingAgent } from './waiting-agent.ts';
import { audit } from './wide/audit.ts';
import { everyOperation } from './wide/operations.ts';
import { everyPage } from './wide/pages.ts';
import type { Stage, Study, Workload } from './workload.ts';

const WORKLOADS: Workload[] = [...claimAndComplete, ...sharedData, commandStart];
const ALONE: Study[] = [waitingAgent, crowd, footprint, detection, issuing, scan, transfer, backup];
// These come last, as their servers stay up. The two that count on an untouched past come first.
const WITH_PAST: Study[] = [finding, growth, audit, liveBoard, footprintWithPast, everyOperation, everyPage];
const STUDIES = [...ALONE, ...WITH_PAST];
const ON_REQUEST = [commandStart, detection, issuing, scan, transfer, backup];

function optionsOrExit(): Options {
  const known = {
    groups: [...WORKLOADS, ...STUDIES].map(({ name }) => name),
    onRequest: ON_REQUEST.map(({ name }) => name),
    contenders: [...new Set(WORKLOADS.flatMap(({ contenders }) => contenders.map(({ name }) => name)))],
  };
  try {
    return readOptions(known);
  } catch (error) {
    console.error(`${(error as Error).message}\n${usage(known)}`);
    process.exit(2);
  }
}

function chooseWorkloads({ only }: Options): Workload[] {
  return WORKLOADS.map((workload) => ({
    ...workload,
    contenders: workload.contenders.filter(({ name }) => only.contenders.includes(name)),
  })).filter(({ name, contenders }) => only.groups.includes(name) && contenders.length > 0);
}

/** Asked first, so that a missing program does not end a run that is half done. */
function peerVersionsOrExit(workloads: Workload[]): Promise<string[]> {
  const programs = workloads.flatMap(({ contenders }) => contenders.flatMap(({ program }) => program ?? []));
  return Promise.all([...new Set(programs)].map(versionOf)).catch((error: Error) => {
    console.error(error.message);
    process.exit(2);
  });
}

async function tabulate({ title, contenders, agents, isLatency }: Workload, stage: Stage): Promise<string> {
  const options = { ...stage.options, agents: agents ?? stage.options.agents };
  const results = await compare(contenders, { ...stage, options }, (rate) =>
    isLatency ? 1000 / rate : rate,
  );
  return `${title(options)}; ${options.rounds} × ${options.seconds} s\n\n${formatResults(results)}`;
}

async function runWorkloads(options: Options, signal: AbortSignal): Promise<void> {
  const workloads = chooseWorkloads(options);
  const peerVersions = await peerVersionsOrExit(workloads);
  const groups: Study[] = [
    ...workloads.map((workload): Study => ({
      name: workload.name,
      run: (stage) => tabulate(workload, stage),
    })),
    ...STUDIES.filter(({ name }) => options.only.groups.includes(name)),
  ];
  await withCleanup(async (deferToEnd) => {
    const homes = new Homes(deferToEnd);
    const postgres = new SharedPostgres(deferToEnd);
    const installations = new Installations(deferToEnd);
    console.log(describeHardware());
    for (const { name, run } of groups) {
      console.error(`\n${name}`);
      const { result, ms } = await timed(() =>
        withCleanup((defer) => run({ options, postgres, homes, installations, signal, defer })),
      );
      console.error(`  took ${formatCount(ms / 1000)} s`);
      console.log(`\n${result}`);
    }
    console.log(`\n${describeVersions(postgres.version, peerVersions)}`);
  });
}

const interrupt = interruption();

try {
  await runWorkloads(optionsOrExit(), interrupt);
} catch (error) {
  console.error(interrupt.aborted ? 'Interrupted.' : error);
  process.exitCode = 1;
}
