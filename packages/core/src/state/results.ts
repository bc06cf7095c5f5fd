import { entryOf } from './entry-of.ts';
import { compareRows, listingOf, type Query } from './query.ts';
import { keyOf, type AnyRow, type Key, type Value } from './tables.ts';

export interface Loaded {
  rows: AnyRow[];
  /** False when a limit was used up, so that more rows may follow. */
  complete: boolean;
  /** The limit that a front was loaded with. */
  limit?: number;
}

/** What has been loaded of one query, by `argsKey`. */
export type Results = Map<Value, Loaded>;

/** Brings the results up to a commit, which replaced or deleted the `gone` rows and wrote the `fresh` ones. */
export function amend(results: Results, query: Query, gone: AnyRow[], fresh: AnyRow[]): void {
  const moves = new Map<Loaded, { left: Set<Key>; came: AnyRow[] }>();
  const movesAt = (row: AnyRow): { left: Set<Key>; came: AnyRow[] } | undefined => {
    const listing = listingOf(query, row);
    if (listing === undefined) return undefined;
    if (query.isUnique && listing !== null && !results.has(listing))
      results.set(listing, { rows: [], complete: true });
    const loaded = results.get(listing);
    return loaded && entryOf(moves, loaded, () => ({ left: new Set<Key>(), came: [] }));
  };
  for (const row of gone) movesAt(row)?.left.add(keyOf(query.table, row));
  for (const row of fresh) movesAt(row)?.came.push(row);

  for (const [loaded, { left, came }] of moves) {
    // Past the last row of a front there may be rows that were never loaded.
    const last = loaded.rows.at(-1);
    const known = came.filter((row) => loaded.complete || (last && compareRows(query, row, last) <= 0));
    loaded.rows = loaded.rows.filter((row) => !left.has(keyOf(query.table, row))).concat(known);
    if (query.order && known.length > 0) loaded.rows.sort((one, other) => compareRows(query, one, other));
  }
}
