import { credentialsByExpiry, onceKeysByExpiry, receiptsByExpiry } from '../state/queries.ts';
import { keyOf } from '../state/tables.ts';
import type { Command } from './command.ts';

const ROWS_PER_SWEEP = 200;

/** Deletes some expired rows, and says whether more may remain. Readers check expiry themselves. */
export const sweepExpired: Command<boolean> = {
  run({ state, now }) {
    const counts = [receiptsByExpiry, credentialsByExpiry, onceKeysByExpiry].map((query) => {
      const oldest = (count: number): { expiresAt: number }[] =>
        state
          .first<'Receipt' | 'Credential' | 'OnceKey'>(query, [], count)
          .filter((row) => row.expiresAt <= now);
      // Kept replies can be large, so look at one before loading many.
      const expired = oldest(1).length > 0 ? oldest(ROWS_PER_SWEEP) : [];
      for (const row of expired) state.delete(query.table, keyOf(query.table, row));
      return expired.length;
    });
    return counts.includes(ROWS_PER_SWEEP);
  },
};
