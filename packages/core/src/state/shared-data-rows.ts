import type { Edit, Lease, LeaseOutcome, LockMode, OnceKey } from '@claimboard/contract';

/** The times of a lease, whether it is a claim's or any other. */
export interface Term {
  startedAt: number;
  leaseSeconds: number;
  renewedAt: number;
  expiresAt: number;
}

interface Writer {
  member: string;
  session: string | null;
}

export interface LeaseRow extends Term, Writer {
  id: number;
  kind: Lease['kind'];
  status: Lease['status'];
  fence: number | null;
  tokenHash: string | null;
  ticket: string | null;
  taskId: number | null;
  attempt: number | null;
  resources: string;
  mode: LockMode;
  holding: string | null;
  wakeAt: number | null;
  endedAt: number | null;
  outcome: LeaseOutcome | null;
  note: string | null;
}

export interface LockMarkRow {
  id: string;
  name: string;
  place: 'at' | 'inside' | 'ended';
  leaseId: number;
}

interface RecordColumns extends Writer {
  key: string;
  value: string | null;
  size: number;
  version: number;
  at: number;
}

export interface RecordRow extends RecordColumns {
  searchText: string;
}

export interface RecordVersionRow extends RecordColumns {
  revision: number;
  taskId: number | null;
  attempt: number | null;
  fence: number | null;
}

export interface OnceKeyRow {
  key: string;
  id: number;
  searchText: string;
  state: OnceKey['state'];
  attempt: number;
  skips: number;
  leaseId: number;
  result: string | null;
  expiresAt: number;
}

export interface EditRow extends Writer {
  id: number;
  resource: string;
  patch: string;
  size: number;
  status: Edit['status'];
  submittedAt: number;
  leaseId: number | null;
  endedAt: number | null;
  note: string | null;
}

export interface EditQueueRow {
  resource: string;
  waiting: number;
  parked: number;
  attempts: number;
  failures: number;
  leaseId: number | null;
}

export interface SharedDataRows {
  Lease: LeaseRow;
  LockMark: LockMarkRow;
  Record: RecordRow;
  RecordVersion: RecordVersionRow;
  OnceKey: OnceKeyRow;
  Edit: EditRow;
  EditQueue: EditQueueRow;
}
