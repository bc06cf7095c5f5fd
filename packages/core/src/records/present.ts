import {
  formatTaskId,
  type Json,
  type RecordSummary,
  type RecordVersion,
  type SharedRecord,
} from '@claimboard/contract';
import type { RecordRow, RecordVersionRow } from '../state/shared-data-rows.ts';
import { isoTime } from '../text/time.ts';

type Stored = Omit<RecordRow, 'searchText'>;

export function presentRecordSummary({
  key,
  version,
  size,
  member,
  session,
  at,
}: Omit<Stored, 'value'>): RecordSummary {
  return { key, version, size, member, session, at: isoTime(at) };
}

export function presentRecord(row: Stored): SharedRecord {
  return Object.assign(presentRecordSummary(row), { value: JSON.parse(row.value ?? 'null') as Json });
}

export function presentRecordVersion(row: RecordVersionRow): RecordVersion {
  const { attempt, fence } = row;
  const taskId = row.taskId === null ? null : formatTaskId(row.taskId);
  return { ...presentRecord(row), deleted: row.value === null, taskId, attempt, fence };
}
