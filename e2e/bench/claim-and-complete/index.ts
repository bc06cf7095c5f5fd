import { formatCount } from '../report.ts';
import type { Workload } from '../workload.ts';
import { claimboard } from './claimboard.ts';
import { pgBoss } from './pg-boss.ts';

export const claimAndComplete: Workload = {
  title: ({ agents, queued }) =>
    `Claim-and-complete cycles a second: ${agents} agents over HTTP, ${formatCount(queued)} tasks queued`,
  contenders: [
    claimboard({ database: 'SQLite', sendsKeys: false }),
    claimboard({ database: 'SQLite', sendsKeys: true }),
    claimboard({ database: 'PostgreSQL', sendsKeys: false }),
    claimboard({ database: 'PostgreSQL', sendsKeys: true }),
    pgBoss,
  ],
  baseline: pgBoss.name,
};
