import { setImmediate as nextTurn } from 'node:timers/promises';
import * as z from 'zod';
import { answersForFile, byKey, type EventRow, type TaskRow } from '@claimboard/core';
import { report } from '../log.ts';
import { readFromHome, saveInHome } from '../home.ts';
import type { Services } from '../services.ts';
import { FILE_TIME_GRAIN_MS } from './inspect-file.ts';

const FILE = 'outputs-sweep.json';
const RECENT_TASKS = 200;
const TASKS_PER_STEP = 100;
const STEPS_PER_SAVE = 60;
const LEAST_ROUND_MS = 60_000;

const roundSchema = z.object({
  startedAt: z.number(),
  /** The round goes down through the task ids, and is over at 0. */
  nextId: z.int(),
  /** The last whole round has compared every file that has not been touched since this. */
  trustedBefore: z.number(),
});

const NO_ROUND = { startedAt: 0, nextId: 0, trustedBefore: 0 };

/** What was compared with one database says nothing about another, such as a restored one. */
export function forgetSweep(home: string): void {
  saveInHome(home, FILE, JSON.stringify(NO_ROUND));
}

/** Watches the files at a fixed cost, however many there are: each step takes the latest, and a page of the rest. */
export class FileSweep {
  readonly #services: Services;
  /** Task ids, the latest last. */
  readonly #recentIds = new Set<number>();
  /** Undefined once an event has outdated them, so that an idle server reads no rows. */
  #recent: Promise<TaskRow[]> | undefined;
  readonly #failing = new Set<number>();
  #round: z.infer<typeof roundSchema>;
  #steps = 0;

  constructor(services: Services) {
    this.#services = services;
    const saved = readFromHome(services.settings.home, FILE, roundSchema);
    this.#round = saved ?? NO_ROUND;
    services.feed.subscribe((events) => events.forEach((event) => this.#hear(event)));
  }

  async step(): Promise<void> {
    if (this.#services.lane.fault) return;
    this.#recent ??= this.#readRecent();
    const recent = await this.#recent.catch((error: unknown) => {
      this.#recent = undefined;
      throw error;
    });
    await this.#checkAll(recent);
    await this.#continueRound();
  }

  #hear({ type, taskId }: EventRow): void {
    if (taskId === null) return;
    const isAboutFile =
      type === 'task.completed' || type === 'task.awaiting_confirmation' || type.startsWith('output.');
    if (isAboutFile) this.#remember(taskId);
    if (this.#recentIds.has(taskId)) this.#recent = undefined;
  }

  #remember(taskId: number): void {
    this.#recentIds.delete(taskId);
    this.#recentIds.add(taskId);
    if (this.#recentIds.size > RECENT_TASKS) this.#recentIds.delete(this.#recentIds.values().next().value!);
  }

  async #readRecent(): Promise<TaskRow[]> {
    const { prisma, checker } = this.#services;
    const few = { select: { taskId: true }, take: RECENT_TASKS } as const;
    if (this.#steps === 0) {
      const latest = await prisma.outputVersion.findMany({ ...few, orderBy: { contentId: 'desc' } });
      for (const { taskId } of latest.reverse()) this.#remember(taskId);
    }
    const where = { mirror: checker.mirror.mirror, restoreAskedAt: { gt: 0 } };
    const toRestore = (await prisma.fileFault.findMany({ ...few, where })).map(({ taskId }) => taskId);
    return this.#readDone([...new Set([...toRestore, ...this.#recentIds])]);
  }

  /** Not through Prisma, whose work on each column would be much of an idle server's CPU time. */
  async #readDone(ids: number[]): Promise<TaskRow[]> {
    const rows = await this.#services.readApart({ query: byKey.Task, values: ids });
    return (rows as unknown as TaskRow[]).filter(answersForFile);
  }

  async #continueRound(): Promise<void> {
    const { prisma, settings, stopping } = this.#services;
    this.#steps++;
    const now = Date.now();
    if (this.#round.nextId === 0) {
      // A clock that was set back must not hold the next round up.
      if (Math.abs(now - this.#round.startedAt) < LEAST_ROUND_MS) return;
      const { lastTaskId } = await prisma.channel.findFirstOrThrow();
      const trustedBefore = Math.min(this.#round.startedAt, now) - FILE_TIME_GRAIN_MS;
      this.#round = { startedAt: now, nextId: lastTaskId, trustedBefore };
    }
    const { nextId, trustedBefore } = this.#round;
    const floor = Math.max(0, nextId - TASKS_PER_STEP);
    const ids = Array.from({ length: nextId - floor }, (_, index) => floor + 1 + index);
    await this.#checkAll(await this.#readDone(ids), trustedBefore);
    if (stopping.aborted) return;
    this.#round.nextId = floor;
    if (this.#steps % STEPS_PER_SAVE === 0) saveInHome(settings.home, FILE, JSON.stringify(this.#round));
  }

  /** One file that cannot be dealt with holds no other up, and is logged once. */
  async #checkAll(tasks: TaskRow[], trustedBefore?: number): Promise<void> {
    const { checker, stopping } = this.#services;
    for (const task of tasks) {
      if (stopping.aborted) return;
      try {
        if (await checker.check(task, trustedBefore)) await nextTurn();
        this.#failing.delete(task.id);
      } catch (error) {
        if (!this.#failing.has(task.id) && !stopping.aborted)
          report(`Cannot check the output file ${JSON.stringify(task.outputPath)}`, error);
        this.#failing.add(task.id);
      }
    }
  }
}
