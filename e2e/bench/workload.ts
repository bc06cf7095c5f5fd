import type { Defer } from './cleanup.ts';
import type { Homes } from './homes.ts';
import type { Ask } from './http.ts';
import type { Options } from './options.ts';
import type { Installations } from './past/installations.ts';
import type { PeerProgram } from './peer-program.ts';
import type { SharedPostgres } from './postgres.ts';

/** One kind of work, and the systems that are compared on it. */
export interface Workload {
  name: string;
  title: (options: Options) => string;
  contenders: Contender[];
  /** In place of --agents. */
  agents?: number;
  /** The figure is milliseconds a cycle, rather than cycles a second. */
  isLatency?: true;
}

export interface Contender {
  name: string;
  description: string;
  /** The name of the contender that its ratio is taken against. */
  baseline?: string;
  program?: PeerProgram;
  /** Starts the system on empty storage, for one run. */
  start: (stage: Stage) => Promise<Trial>;
}

/** What a contender is given for one run. */
export interface Stage {
  options: Options;
  postgres: SharedPostgres;
  homes: Homes;
  installations: Installations;
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
  /** Whatever is deferred is undone before the next run starts. */
  defer: Defer;
}

/** A started system. Only `cycle` is timed. */
export interface Trial {
  url: string;
  /** Brings the data to the workload's size, before a stretch of about this many cycles. */
  prepare: (expectedCycles: number) => Promise<void>;
  /** One unit of work by the agent with this number. Throws unless it succeeded. */
  cycle: (ask: Ask, agent: number) => Promise<void>;
  /** Throws unless the system's own records show exactly this many cycles. */
  verify: (cycles: number) => Promise<void>;
}

/** A measurement that is not a rate, and lays out its own report. */
export interface Study {
  name: string;
  run: (stage: Stage) => Promise<string>;
}

export function against({ name }: Pick<Contender, 'name'>, contenders: Contender[]): Contender[] {
  return contenders.map((contender) => ({ ...contender, baseline: name }));
}
