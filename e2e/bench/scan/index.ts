import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CLAIMBOARD } from '../../support/server.ts';
import { formatCount, markdownTable } from '../report.ts';
import { temporaryFolder } from '../temporary-folder.ts';
import type { Study } from '../workload.ts';
import { PLANTS, writeMemos, type Planted } from './memos.ts';

const MEMOS = 10_000;

interface Group {
  oldest: { path: string };
  duplicates: { path: string }[];
}

/** The planted pairs found, by kind, and the groups that hold any other pair. */
function accuracy(groups: Group[], planted: Planted[]): string[] {
  const pairOf = ({ original, copy }: Planted): string => `${original} ${copy}`;
  const pairs = groups.map(({ oldest, duplicates }) =>
    duplicates.map(({ path }) => `${oldest.path} ${path}`),
  );
  const [reported, expected] = [new Set(pairs.flat()), new Set(planted.map(pairOf))];
  const found = PLANTS.map((kind) => {
    const ofKind = planted.filter((plant) => plant.kind === kind);
    return `${ofKind.filter((plant) => reported.has(pairOf(plant))).length} of ${ofKind.length}`;
  });
  return [...found, String(pairs.filter((group) => group.some((pair) => !expected.has(pair))).length)];
}

export const scan: Study = {
  name: 'scan',
  async run({ options: { rounds }, signal, defer }) {
    const folder = temporaryFolder('scan', defer);
    const planted = writeMemos(folder, MEMOS);
    const rows: string[][] = [];
    for (let round = 1; round <= rounds; round++) {
      const start = performance.now();
      const { stdout } = await promisify(execFile)(process.execPath, [CLAIMBOARD, 'scan', folder, '--json'], {
        signal,
        maxBuffer: Infinity,
      });
      const seconds = ((performance.now() - start) / 1000).toFixed(1);
      rows.push([
        String(round),
        seconds,
        ...accuracy((JSON.parse(stdout) as { groups: Group[] }).groups, planted),
      ]);
    }
    const head = ['Round', 'Seconds', ...PLANTS.map((kind) => `Found ${kind}`), 'False groups'];
    return `\`claimboard scan\` on ${formatCount(MEMOS)} generated memos\n\n${markdownTable(head, rows)}`;
  },
};
