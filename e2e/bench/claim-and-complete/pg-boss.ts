import assert from 'node:assert/strict';
import type { CommandResponse, Job } from 'pg-boss';
import { startFront } from '../front.ts';
import { openConnections } from '../http.ts';
import { query } from '../postgres.ts';
import type { Contender, Stage } from '../workload.ts';
import { queueTrial, type Counts, type Queue } from './queue.ts';
import { emptyClaim, sampleOutput, type SampleTask } from './sample.ts';

// From the table, because pg-boss caches its own statistics.
const COUNT_JOBS = `SELECT
  count(*) FILTER (WHERE state = 'created')::int AS "pending",
  count(*) FILTER (WHERE state = 'active')::int AS "inProgress",
  count(*) FILTER (WHERE state = 'completed')::int AS "done",
  count(output ->> 'content')::int AS "outputs"
FROM pgboss.job`;

async function startQueue({ postgres, defer }: Stage): Promise<Queue> {
  const databaseUrl = await postgres.createDatabase(defer);
  const url = await startFront(new URL('pg-boss-front.ts', import.meta.url), databaseUrl, defer);
  const seeding = openConnections(url, 1);
  defer(seeding.close);

  return {
    url,
    databaseUrl,
    add: (tasks) => seeding.ask('/jobs', tasks),
    async cycle(ask) {
      const [job] = await ask<Job<SampleTask>[]>('/fetch', {});
      if (!job) throw emptyClaim();
      const { affected } = await ask<CommandResponse>(`/jobs/${job.id}/complete`, {
        content: sampleOutput(job.data.title),
      });
      assert.equal(affected, 1);
    },
    count: async () => (await query<Counts>(databaseUrl, COUNT_JOBS))[0]!,
  };
}

export const pgBoss: Contender = {
  name: 'pg-boss',
  description: 'pg-boss on PostgreSQL',
  start: async (stage) => queueTrial(await startQueue(stage), stage),
};
