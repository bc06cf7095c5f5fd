import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { limits } from '@claimboard/contract';
import { createClient, type Client } from '@claimboard/sdk';
import { CLAIMBOARD, cleanEnvironment } from '../support/server.ts';
import { mustClaim } from '../support/team.ts';
import { sampleOutput } from './claim-and-complete/sample.ts';
import { withCleanup } from './cleanup.ts';
import { startCompany, UNIT, type Database } from './company.ts';
import { madeUpTasks } from './made-up-text.ts';
import { formatCount, markdownTable, percentile } from './report.ts';
import { temporaryFolder } from './temporary-folder.ts';
import type { Stage, Study } from './workload.ts';

const DONE_SHARE = 0.1;
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

interface Installation {
  home: string;
  databaseUrl: string | undefined;
}

/** Runs the command, and gives its seconds and its peak memory in MB. */
async function timed(
  { home, databaseUrl }: Installation,
  args: string[],
  signal: AbortSignal,
): Promise<string[]> {
  const env = { ...cleanEnvironment(), CLAIMBOARD_HOME: home, CLAIMBOARD_DATABASE_URL: databaseUrl };
  const start = performance.now();
  const command = ['--import', REPORT_MEMORY, CLAIMBOARD, ...args];
  const { stderr } = await promisify(execFile)(process.execPath, command, { env, signal });
  return [((performance.now() - start) / 1000).toFixed(1), formatCount(Number(stderr) / 1024)];
}

/** Claims and completes for as long as the test holds, and gives each cycle's milliseconds. */
async function cycles(agent: Client, goesOn: (count: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (goesOn(times.length)) {
    const start = performance.now();
    const { held, task } = await mustClaim(agent);
    const { outcome } = await agent.completeTask({ ...held, content: sampleOutput(task.title) });
    assert.equal(outcome, 'completed');
    times.push(performance.now() - start);
  }
  return times;
}

function measure(database: Database, stage: Stage): Promise<string[]> {
  return withCleanup(async (defer) => {
    const { options, postgres, signal } = stage;
    const folder = temporaryFolder('backup', defer);
    const company = await startCompany(database, { ...stage, defer });
    const agents = company.tokens.map((token) => createClient({ url: company.url, token }));
    const nextText = madeUpTasks();
    for (let left = options.queued; left > 0; left -= limits.pageItems) {
      const length = Math.min(left, limits.pageItems);
      const tasks = Array.from({ length }, () => ({ ...nextText(), unit: UNIT }));
      await company.admin.createTasks({ tasks }, { signal });
    }
    const each = (options.queued * DONE_SHARE) / agents.length;
    await Promise.all(agents.map((agent) => cycles(agent, (count) => count < each && !signal.aborted)));

    const file = join(folder, 'bench.backup');
    let isSaving = true;
    const [backup, during] = await Promise.all([
      timed(company, ['backup', file], signal).finally(() => (isSaving = false)),
      cycles(agents[0]!, () => isSaving),
    ]);
    const after = await cycles(agents[0]!, (count) => count < during.length);
    await company.kill('SIGTERM');

    const databaseUrl = company.databaseUrl && (await postgres.createDatabase(defer));
    const restore = await timed({ home: join(folder, 'home'), databaseUrl }, ['restore', file], signal);
    const slowest = [during, after].map((times) => formatCount(percentile(times, 100)));
    return [database, (statSync(file).size / 2 ** 20).toFixed(1), ...backup, ...restore, ...slowest];
  });
}

export const backup: Study = {
  name: 'backup',
  async run(stage) {
    const table = markdownTable(
      [
        'Database',
        'File, MB',
        'Backup, s',
        'Peak MB',
        'Restore, s',
        'Peak MB',
        'Slowest cycle during, ms',
        'After, ms',
      ],
      [await measure('SQLite', stage), await measure('PostgreSQL', stage)],
    );
    return `Backup of ${formatCount(stage.options.queued)} tasks, a tenth done, while one agent claims and completes\n\n${table}`;
  },
};
