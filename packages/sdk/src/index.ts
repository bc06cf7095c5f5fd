export { API_PREFIX, ClaimboardError, hasRole, isProblem, limits } from '@claimboard/contract';
export type {
  Attempt,
  AttemptOutcome,
  ChannelEvent,
  Claim,
  Comment,
  Detection,
  EventType,
  Member,
  OperationName,
  Output,
  OutputVersion,
  Owner,
  Problem,
  ProblemCode,
  RefusedWrite,
  Reply,
  Role,
  Sent,
  Task,
  TaskStatus,
  TaskSummary,
  Unit,
  WaitingOn,
} from '@claimboard/contract';
export type { CallOptions } from './call.ts';
export { createClient, type Client, type ClientOptions } from './client.ts';
export type { EventsOptions } from './events.ts';
export type { Handler, Job, WorkOptions, WorkResult } from './work.ts';
