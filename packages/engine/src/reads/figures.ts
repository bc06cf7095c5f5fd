import { isoTime } from '@claimboard/core';
import { presentCounts, readRange, type Sums } from '@claimboard/core/figures';
import type { Reply } from '@claimboard/contract';
import type { Handler } from '../services.ts';
import { readUnits } from './organisation.ts';

const IN_RANGE = 'step = ? AND start BETWEEN ? AND ?';
const MOST_CONTENDED = `SELECT name AS resource,
    total(amount) FILTER (WHERE measure = 'waits') AS waits, total(amount) FILTER (WHERE measure = 'refusals') AS refusals
  FROM Tally WHERE subject = 'resource' AND ${IN_RANGE} GROUP BY name ORDER BY sum(amount) DESC, name LIMIT 10`;

/** Grouped in the table's own order, so that it is one pass with no sorting. */
const UNITS_SUMS = `SELECT start, name, json_group_object(measure, amount) AS sums
  FROM Tally WHERE subject = 'unit' AND ${IN_RANGE} GROUP BY start, name`;

function addSums(into: Sums, sums: Sums): void {
  for (const measure of Object.keys(sums) as (keyof Sums)[])
    into[measure] = (into[measure] ?? 0) + sums[measure]!;
}

export const getFigures: Handler<'getFigures'> = async ({ prisma, lane, settings, tallies }, { input }) => {
  const { timeZone } = settings;
  const { starts, ...range } = readRange(input, timeZone, lane.contact.now);
  const units = await readUnits(prisma);
  const { progress } = await tallies.catchUp();
  const bounds = [range.step, starts[0], starts.at(-1)];

  const total: Sums = {};
  const byStart = new Map<number, Sums>(starts.map((start) => [start, {}]));
  const byUnit = new Map<string, Sums>(units.map(({ name }) => [name, {}]));
  for (const row of tallies.select<{ start: number; name: string; sums: string }>(UNITS_SUMS, ...bounds)) {
    const sums = JSON.parse(row.sums) as Sums;
    for (const into of [total, byStart.get(row.start), byUnit.get(row.name)]) if (into) addSums(into, sums);
  }
  return {
    ...range,
    timeZone,
    progress,
    total: presentCounts(total),
    periods: starts.map((start) => ({ start: isoTime(start), ...presentCounts(byStart.get(start)) })),
    units: units.map(({ name }) => ({ unit: name, ...presentCounts(byUnit.get(name)) })),
    resources: tallies.select<Reply<'getFigures'>['resources'][number]>(MOST_CONTENDED, ...bounds),
  };
};
