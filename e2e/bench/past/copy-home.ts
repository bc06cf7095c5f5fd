import { linkSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { UNIT } from '../company.ts';
import { HOUR_MS, RAREST, shiftOf, type Plan } from './copies.ts';

// What a server keeps beside its database. It would make all this by itself, but far more slowly.

function inDigest({ home }: Plan, name: string, change: (digest: Sqlite.Database) => void): void {
  const digest = new Sqlite(join(home, 'digests', name, 'digest.db'));
  digest.transaction(change)(digest);
  digest.close();
}

/** Hard links, which cost no space. */
export function copyFiles({ home, copies, tasks }: Plan): void {
  const fileOf = (index: number): string => join(home, 'outputs', UNIT, `T-${index + 1}.md`);
  for (let index = tasks; index < copies * tasks; index++) linkSync(fileOf(index % tasks), fileOf(index));
}

export function copySearchIndex(plan: Plan): void {
  inDigest(plan, 'search', (digest) => {
    digest.exec(`CREATE VIRTUAL TABLE temp.Terms USING fts5vocab(main, Grams, instance);
      CREATE TEMPORARY TABLE Real AS SELECT doc, group_concat(term, ' ') AS text
        FROM Terms WHERE term NOT LIKE '${RAREST}%' GROUP BY doc`);
    const insert = digest.prepare('INSERT INTO Grams (rowid, text) SELECT doc + ?, text FROM Real');
    const place = digest.prepare(
      'INSERT INTO Parties SELECT id + ?, issuer, owner FROM Parties WHERE id <= ?',
    );
    for (let copy = 1; copy < plan.copies; copy++) {
      insert.run(BigInt(copy * plan.tasks));
      place.run(copy * plan.tasks, plan.tasks);
    }
  });
}

/** For a server whose days are those of UTC. */
export function copyFigures(plan: Plan): void {
  inDigest(plan, 'figures', (digest) => {
    digest.exec(`CREATE TEMPORARY TABLE Real AS SELECT * FROM Tally WHERE step = 'hour'`);
    const add = digest.prepare(`INSERT INTO Tally
      SELECT subject, :step, (start + :shift) / :length * :length, name, measure, amount FROM Real WHERE true
      ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`);
    for (let copy = 0; copy < plan.copies - 1; copy++)
      for (const [step, hours] of Object.entries({ hour: 1, day: 24 }))
        add.run({ step, shift: BigInt(shiftOf(copy, plan)), length: BigInt(hours * HOUR_MS) });
  });
}

export function markAsCaughtUp(plan: Plan, revision: number): void {
  for (const name of ['search', 'figures'])
    inDigest(plan, name, (digest) => digest.exec(`UPDATE Mark SET revision = ${revision}`));
  const checkpoint = join(plan.home, 'outputs-checkpoint.json');
  writeFileSync(checkpoint, JSON.stringify({ ...JSON.parse(readFileSync(checkpoint, 'utf8')), revision }));
}
