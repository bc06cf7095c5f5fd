import {
  ClaimboardError,
  describeBytes,
  limits,
  mergePatch,
  type Json,
  type Reply,
} from '@claimboard/contract';
import { claimNeeds } from '../claims/require-claim.ts';
import type { MemberTx, Rule } from '../commands/command.ts';
import { emitUnder, nextRevision } from '../history/events.ts';
import { leaseNeeds } from '../leases/require-lease.ts';
import { overlapNeeds } from '../locks/marks.ts';
import { byKey, need, type Need } from '../state/query.ts';
import type { RecordRow } from '../state/shared-data-rows.ts';
import { searchForm } from '../text/wording.ts';
import { presentRecord } from './present.ts';
import { requireAccess, type RecordAccess } from './require-access.ts';

type RecordWrite = RecordAccess & { ifVersion?: number };

export function unknownRecord(key: string): ClaimboardError {
  return new ClaimboardError('not_found', `There is no record "${key}".`, {
    next: 'To create it, put it with ifVersion 0.',
  });
}

function needs({ key, lockTokenHashes, claim }: RecordWrite): Need[] {
  return [
    need(byKey.Record, key),
    ...overlapNeeds([key]),
    ...lockTokenHashes.flatMap((tokenHash) => leaseNeeds({ tokenHash })),
    ...(claim ? claimNeeds(claim) : []),
  ];
}

function compare(key: string, current: RecordRow | null, ifVersion: number | undefined): void {
  const version = current?.version ?? 0;
  if (ifVersion === undefined || ifVersion === version) return;
  const now = current ? `is at version ${version}, written by ${current.member}` : 'does not exist';
  throw new ClaimboardError('version_conflict', `You expected version ${ifVersion}, but "${key}" ${now}.`, {
    version,
    current: current && presentRecord(current),
    next: 'Apply your change to `current`, and send it with its version.',
  });
}

/** Compare and swap. `change` gets the record if there is one, and gives its new value, or undefined to delete it. */
function swap(
  tx: MemberTx,
  request: RecordWrite,
  change: (current: RecordRow | null) => Json | undefined,
): RecordRow {
  const { key } = request;
  const under = requireAccess(tx, request);
  const last = tx.state.get('Record', key);
  const current = last?.value === null ? null : last;
  compare(key, current, request.ifVersion);

  const value = (JSON.stringify(change(current)) as string | undefined) ?? null;
  const size = Buffer.byteLength(value ?? '');
  if (size > limits.textBytes) {
    throw new ClaimboardError(
      'too_large',
      `The record would be larger than the limit of ${describeBytes(limits.textBytes)}.`,
    );
  }
  const version = (last?.version ?? 0) + 1;
  const written = { key, value, size, version, member: tx.actor, session: tx.session, at: tx.now };
  tx.state.put('RecordVersion', { revision: nextRevision(tx), ...written, ...under });
  const detail = { resources: [key], version, fence: under.fence ?? undefined };
  emitUnder(tx, value === null ? 'record.deleted' : 'record.written', under, detail);
  return tx.state.put('Record', { searchText: last?.searchText ?? searchForm(key), ...written });
}

export const putRecord: Rule<RecordWrite & { value: Json }, Reply<'putRecord'>> = {
  needs,
  run: (tx, request) => ({ record: presentRecord(swap(tx, request, () => request.value)) }),
};

export const patchRecord: Rule<RecordWrite & { patch: Json }, Reply<'patchRecord'>> = {
  needs,
  run(tx, request) {
    const patched = swap(tx, request, (current) =>
      mergePatch(current && presentRecord(current).value, request.patch),
    );
    return { record: presentRecord(patched) };
  },
};

export const deleteRecord: Rule<RecordWrite, Reply<'deleteRecord'>> = {
  needs,
  run(tx, request) {
    const { version } = swap(tx, request, (current) => {
      if (!current) throw unknownRecord(request.key);
      return undefined;
    });
    return { outcome: 'deleted', version };
  },
};
