import { randomInt } from 'node:crypto';
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { interruption } from '../bench/cleanup.ts';
import { describeHardware } from '../bench/machine.ts';
import { readCount, readNames } from '../bench/options.ts';
import { Chance } from './chance.ts';
import { check } from './checks/index.ts';
import { LAYOUTS, type Layout } from './cluster.ts';
import { faultsFor, type FaultName } from './faults.ts';
import { describeRun, recoveries, seconds } from './report.ts';
import { runFaults, type Plan } from './run.ts';
import { now } from './time.ts';

const BACK_WITHIN_MS = 10_000;

/** Every kind equally often, in an order that the seed decides. */
function chooseFaults(layout: Layout, count: number, seed: number): FaultName[] {
  const kinds = faultsFor(layout);
  return new Chance(seed).shuffled(Array.from({ length: count }, (_, index) => kinds[index % kinds.length]!));
}

/** The layouts share the faults and the operations. */
function readPlans(): Plan[] {
  const { values } = parseArgs({
    options: {
      faults: { type: 'string', default: '300' },
      operations: { type: 'string', default: '150000' },
      seed: { type: 'string', default: String(randomInt(1, 2 ** 31)) },
      only: { type: 'string', default: Object.keys(LAYOUTS).join() },
    },
  });
  const layouts = readNames(values.only, Object.keys(LAYOUTS)) as Layout[];
  const share = (flag: 'faults' | 'operations'): number =>
    Math.ceil(readCount(flag, values[flag]) / layouts.length);
  const seed = readCount('seed', values.seed);
  return layouts.map((layout) => ({
    layout,
    seed,
    faults: chooseFaults(layout, share('faults'), seed),
    operations: share('operations'),
  }));
}

function plansOrExit(): Plan[] {
  try {
    return readPlans();
  } catch (error) {
    console.error((error as Error).message);
    console.error(
      'Usage: pnpm faults [--faults N] [--operations N] [--seed N] [--only sqlite,alone,postgres]',
    );
    process.exit(2);
  }
}

async function passes(plan: Plan, signal: AbortSignal): Promise<boolean> {
  console.log(`\n${LAYOUTS[plan.layout]}, seed ${plan.seed}`);
  const startedAt = now();
  let count = 0;
  const onFault: Plan['onFault'] = ({ fault }, operations) =>
    console.error(`  ${++count}/${plan.faults.length} after ${operations} operations: ${fault}`);
  const run = await runFaults({ ...plan, onFault }, signal);
  const findings = check(run.evidence);
  const slow = recoveries(run.blows).filter((time) => time > BACK_WITHIN_MS);
  console.log(describeRun(run, findings));
  console.log(`  Took ${seconds(now() - startedAt)}, at a load average of ${loadavg()[1]!.toFixed(1)}.`);
  if (slow.length > 0)
    console.log(`  Service took over ${seconds(BACK_WITHIN_MS)} to come back, ${slow.length} times.`);
  return slow.length === 0 && Object.values(findings).flat().length === 0;
}

const plans = plansOrExit();
const signal = interruption();
console.log(describeHardware());
try {
  for (const plan of plans) if (!(await passes(plan, signal))) process.exitCode = 1;
} catch (error) {
  console.error(signal.aborted ? 'Interrupted.' : error);
  process.exitCode = 1;
}
console.log(`\n${process.exitCode ? 'Failed' : 'Passed'}, with --seed ${plans[0]!.seed}.`);
