import {
  ClaimboardError,
  isProblem,
  limits,
  mergePatch,
  type Edit,
  type Json,
  type JsonObject,
  type Reply,
} from '@claimboard/contract';
import { claimTokenAround, heldAround } from '../holding/ambient.ts';
import { hold, SELF_RENEWED_LEASE_SECONDS, type Held, type HoldOptions } from '../holding/hold.ts';
import type { Methods } from '../methods.ts';
import { noteOf } from '../note-of.ts';
import { pause, retryDelayMs } from '../pause.ts';

export type ApplyBatch = (edits: Edit[], batch: Held & { attempt: number }) => unknown;

export interface CoalesceOptions extends HoldOptions {
  /** How long to let more edits arrive before taking a batch. The default is 100. */
  gatherMs?: number;
  /** How long to wait while the resource is busy. The default is 60. */
  waitSeconds?: number;
  /** The default is the claim of the `work` handler that this runs in. */
  claimToken?: string;
}

type Batch = Extract<Reply<'takeEdits'>, { outcome: 'taken' }>['batch'];

/** Applies the patches one after another. Merged into one patch first, they could give another result. */
export function applyEdits<Value = Json>(value: Value | undefined, edits: Pick<Edit, 'patch'>[]): Value {
  return edits.reduce((edited, { patch }) => mergePatch(edited, patch), value as Json) as Value;
}

/** Returns what went wrong, if the batch went back. */
async function runBatch(
  client: Methods,
  batch: Batch,
  apply: ApplyBatch,
  stop?: AbortSignal,
): Promise<unknown> {
  const { token, attempt, edits } = batch;
  const renew = (signal: AbortSignal): Promise<unknown> => client.heartbeatEdits({ token }, { signal });
  const unlessLost = (error: unknown): unknown =>
    isProblem(error, 'stale_lock') ? error : Promise.reject(error);
  try {
    await hold(client, { grant: { kind: 'edits', ...batch }, renew, stop }, (held) =>
      apply(edits, { ...held, attempt }),
    );
    stop?.throwIfAborted();
  } catch (error) {
    await client.failEdits({ token, note: noteOf(error) }).catch(unlessLost);
    await pause(retryDelayMs(attempt), stop);
    return error;
  }
  return client.finishEdits({ token }).then(() => undefined, unlessLost);
}

/** Submits an edit, and resolves once it is applied: by this caller with all that are waiting, or by another. */
export async function coalesce(
  client: Methods,
  resource: string,
  patch: JsonObject,
  apply: ApplyBatch,
  options: CoalesceOptions = {},
): Promise<Edit> {
  const {
    signal,
    gatherMs = 100,
    leaseSeconds = SELF_RENEWED_LEASE_SECONDS,
    waitSeconds = limits.waitSeconds,
    claimToken = claimTokenAround(client),
  } = options;
  const editId = (await client.submitEdit({ resource, patch, claimToken }, { signal })).edit.id;
  await pause(gatherMs, signal);

  let cause: unknown;
  for (;;) {
    const taken = await client.takeEdits(
      {
        resource,
        leaseSeconds,
        waitSeconds,
        claimToken,
        holding: heldAround(client)?.map(({ fence }) => fence),
        untilEdit: editId,
      },
      { signal },
    );
    if (taken.outcome === 'taken') {
      cause = await runBatch(client, taken.batch, apply, signal);
      continue;
    }
    const { edit } = await client.getEdit({ editId }, { signal });
    if (edit.status === 'applied') return edit;
    const why =
      taken.outcome === 'empty'
        ? edit.note
        : taken.lock
          ? `${taken.lock.holder} has the resource`
          : 'parked edits are ahead of it';
    const next = 'Do not submit it again while it is queued or parked; read it to see how it ends.';
    const code = taken.outcome === 'busy' ? 'locked' : 'wrong_status';
    throw new ClaimboardError(
      code,
      `Edit ${editId} is ${edit.status}: ${why}`,
      { editId, editStatus: edit.status, next },
      { cause },
    );
  }
}
