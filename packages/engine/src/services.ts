import type { LimitFunction } from 'p-limit';
import type { Input, Operation, OperationName, Reply } from '@claimboard/contract';
import type { Authenticator, Caller } from './access/authenticator.ts';
import type { Presence } from './access/presence.ts';
import type { TaskComparer } from './comparison/task-comparer.ts';
import type { Database, Prisma } from './database/database.ts';
import type { RowLoader } from './database/row-loader.ts';
import type { Digest } from './digests/digest.ts';
import type { Feed } from './history/feed.ts';
import type { Lane } from './lane/lane.ts';
import type { Drafts } from './outputs/drafts.ts';
import type { FileChecker } from './outputs/file-checker.ts';
import type { OutputFolder } from './outputs/folder.ts';
import type { Publisher } from './outputs/publisher.ts';
import type { TaskPaths } from './outputs/task-paths.ts';
import type { Settings } from './settings.ts';
import type { Waiters } from './writes/waiters.ts';

/** The parts of a running engine. */
export interface Services {
  settings: Settings;
  /** Its lists leave out the drills. */
  prisma: Prisma;
  prismaWithDrills: Prisma;
  readApart: Database['readApart'];
  records: RowLoader<'Record'>;
  drillsInTurn: LimitFunction;
  lane: Lane;
  feed: Feed;
  waiters: Waiters;
  authenticator: Authenticator;
  presence: Presence;
  folder: OutputFolder;
  publisher: Publisher;
  checker: FileChecker;
  drafts: Drafts;
  taskPaths: TaskPaths;
  taskComparer: TaskComparer;
  searchIndex: Digest;
  tallies: Digest;
  /** Aborts when the server begins to shut down. */
  stopping: AbortSignal;
}

export interface CallOptions {
  caller: Caller;
  idempotencyKey?: string;
  /** The key names one message: it never expires, and a repeat gets the first reply whatever its input. */
  isKeyPermanent?: boolean;
  /** Aborts when the caller has gone. A function, because making the signal is dear and few calls need it. */
  signal?: () => AbortSignal;
}

/** The way in that every interface uses. */
export interface Gate {
  authorise(secret: string, operation: Pick<Operation, 'method' | 'role'>): Promise<Caller>;
  call<Name extends OperationName>(name: Name, sent: unknown, options: CallOptions): Promise<Reply<Name>>;
}

/** One checked call of one operation. */
export interface Call<Name extends OperationName = OperationName> extends CallOptions {
  name: Name;
  input: Input<Name>;
  gate: Gate;
}

export type Handler<Name extends OperationName> = (
  services: Services,
  call: Call<Name>,
) => Promise<Reply<Name>>;
