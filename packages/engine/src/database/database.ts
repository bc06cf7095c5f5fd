import type { AnyRow, ChannelRow, Read, Source, TableChanges } from '@claimboard/core';
import type { PrismaClient } from '../generated/sqlite/client/client.ts';

/** The two clients are generated from one schema, so one type serves for both. */
export type Prisma = PrismaClient;

export interface ChannelNow {
  channel: ChannelRow;
  /** By the database's clock. */
  now: number;
}

/** What a batch that ran with no lock took for granted. */
export interface Assumed {
  channel: ChannelRow;
  /** Bounds on the database's clock. */
  earliest: number;
  latest: number;
}

/** Tells the other servers of a commit at once. A hint may be lost, so they also poll. */
export interface Hints {
  readonly isConnected: boolean;
  tell: (revision: number) => void;
  close: () => void;
}

/** All that differs between SQLite and PostgreSQL. Apart from `prisma` and `readApart`, it is one connection, which the lane owns. */
export interface Database {
  /** For reads outside the lane. */
  prisma: Prisma;
  /** Also outside the lane: a rule's own queries, at a fraction of Prisma's cost. */
  readApart: (read: Read) => Promise<AnyRow[]>;
  /** Reads the channel without locking it. */
  peek: () => Promise<ChannelNow>;
  /** Begins a transaction, locks the channel, and only then reads the clock. */
  begin: () => Promise<ChannelNow>;
  read: Source;
  commit: (changes: TableChanges[]) => Promise<void>;
  /**
   * Checks, locks and commits at once, with no `begin`. Resolves with the database's time, or with undefined
   * if it wrote nothing. Only where a round trip is dear.
   */
  commitIfAsAssumed?: (changes: TableChanges[], assumed: Assumed) => Promise<number | undefined>;
  /** Never throws. */
  rollback: () => Promise<void>;
  /** Whether the database refused the data itself, so that nothing was committed and other data may pass. */
  isRejection: (error: unknown) => boolean;
  /** Only where servers can share the database. */
  openHints?: (hear: (revision: number) => void) => Hints;
  close: () => Promise<void>;
}
