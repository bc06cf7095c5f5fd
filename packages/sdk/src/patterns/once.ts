import type { Json, Reply } from '@claimboard/contract';
import { hold, SELF_RENEWED_LEASE_SECONDS, type Held, type HoldOptions } from '../holding/hold.ts';
import type { Methods } from '../methods.ts';
import { noteOf } from '../note-of.ts';

export interface OnceOptions extends HoldOptions {
  /** Forget the key this long after it is finished. The default is never. */
  keepSeconds?: number;
}

export type OnceResult<Result> =
  | { outcome: 'ran'; result: Result }
  | Extract<Reply<'beginOnce'>, { outcome: 'skip' }>;

export async function once<Result>(
  client: Methods,
  key: string,
  run: (held: Held & { attempt: number }) => Result | Promise<Result>,
  { signal: stop, leaseSeconds = SELF_RENEWED_LEASE_SECONDS, keepSeconds }: OnceOptions = {},
): Promise<OnceResult<Result>> {
  const begun = await client.beginOnce({ key, leaseSeconds }, { signal: stop });
  if (begun.outcome === 'skip') return begun;
  const { token, attempt } = begun;
  const renew = (signal: AbortSignal): Promise<unknown> => client.heartbeatOnce({ token }, { signal });

  let result: Result;
  try {
    result = await hold(client, { grant: { kind: 'once', ...begun }, renew, stop }, (held) =>
      run({ ...held, attempt }),
    );
    // Work that was stopped may have returned early, and must not count as done.
    stop?.throwIfAborted();
  } catch (error) {
    await client.failOnce({ token, note: noteOf(error) }).catch(() => undefined);
    throw error;
  }
  try {
    await client.finishOnce({ token, result: result as Json, keepSeconds });
  } catch (error) {
    // The work is done even if its result cannot be stored, and must not run again for that.
    await client.finishOnce({ token, keepSeconds }).catch(() => undefined);
    throw error;
  }
  return { outcome: 'ran', result };
}
