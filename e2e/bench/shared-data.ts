import assert from 'node:assert/strict';
import { API_PREFIX, type Reply } from '@claimboard/contract';
import { startCompany, type Company, type Database } from './company.ts';
import type { Contender, Trial, Workload } from './workload.ts';

type Work = (company: Company) => Promise<Pick<Trial, 'cycle' | 'verify'>>;

function headersOf({ tokens }: Company, agent: number): Record<string, string> {
  return { authorization: `Bearer ${tokens[agent]}` };
}

function lockAndRelease(resourceOf: (agent: number) => string): Work {
  return async (company) => {
    const fences = new Set<number>();
    return {
      async cycle(ask, agent) {
        const headers = headersOf(company, agent);
        const request = { resources: [resourceOf(agent)], waitSeconds: 20 };
        const { lock } = await ask<Reply<'acquireLock'>>(`${API_PREFIX}/locks`, request, headers);
        fences.add(lock.fence);
        await ask(`${API_PREFIX}/locks/release`, { lockToken: lock.token }, headers);
      },
      async verify(cycles) {
        assert.equal(fences.size, cycles);
        assert.deepEqual((await company.admin.listLocks()).locks, []);
      },
    };
  };
}

const readAndSwap: Work = async (company) => {
  const keys = company.tokens.map((_, agent) => `counter-${agent}`);
  for (const key of keys) await company.admin.putRecord({ key, value: 0, ifVersion: 0 });
  return {
    async cycle(ask, agent) {
      const [path, headers] = [`${API_PREFIX}/records/${keys[agent]}`, headersOf(company, agent)];
      const { record } = await ask<Reply<'getRecord'>>(path, undefined, headers, 'GET');
      await ask(path, { value: Number(record.value) + 1, ifVersion: record.version }, headers, 'PUT');
    },
    async verify(cycles) {
      const counters = await Promise.all(keys.map((key) => company.admin.getRecord({ key })));
      assert.equal(
        counters.reduce((sum, { record }) => sum + Number(record.value), 0),
        cycles,
      );
    },
  };
};

function onBothDatabases(name: string, description: string, work: Work): Contender[] {
  return (['SQLite', 'PostgreSQL'] satisfies Database[]).map((database) => ({
    name: `${database.toLowerCase()}-${name}`,
    description: `${description}, on ${database}`,
    async start(stage) {
      const company = await startCompany(database, stage);
      return { url: company.url, prepare: async () => undefined, ...(await work(company)) };
    },
  }));
}

export const sharedData: Workload = {
  title: ({ agents }) => `Cycles a second on shared data: ${agents} agents over HTTP`,
  contenders: [
    ...onBothDatabases(
      'lock',
      'Lock and release its own resource',
      lockAndRelease((agent) => `employee/${agent}`),
    ),
    ...onBothDatabases(
      'hot-lock',
      'Lock and release one resource for all',
      lockAndRelease(() => 'employee/42'),
    ),
    ...onBothDatabases('cas', 'Read and compare-and-swap its own record', readAndSwap),
  ],
};
