import { setTimeout as sleep } from 'node:timers/promises';
import { closeAbandonedDrills, sweepExpired } from '@claimboard/core';
import { follow } from './comparison/follower.ts';
import { OutputComparer } from './comparison/output-comparer.ts';
import { HeapTrimmer } from './heap-trimmer.ts';
import type { Checkpoint } from './outputs/checkpoint.ts';
import { clearDrafts } from './outputs/clear-drafts.ts';
import { FileSweep } from './outputs/file-sweep.ts';
import { restAfterFault } from './rest-after-fault.ts';
import type { Services } from './services.ts';

async function every(
  seconds: number,
  services: Services,
  what: string,
  job: () => Promise<void>,
  firstAfter = seconds,
): Promise<void> {
  const signal = services.stopping;
  for (let wait = firstAfter; await sleep(wait * 1000, true, { signal }).catch(() => false); wait = seconds) {
    await job().catch((error: unknown) => restAfterFault(services, what, error));
  }
}

/** The chores of a running server. Resolves once it is stopping and they have ended. */
export async function runUpkeep(services: Services, checkpoint: Checkpoint): Promise<void> {
  const { lane, publisher, stopping } = services;
  const sweep = new FileSweep(services);
  const trimmer = new HeapTrimmer();
  let lastRound = publisher.published;
  const deleteExpired = async (): Promise<void> => {
    while (!stopping.aborted && (await lane.submit(sweepExpired)));
  };
  await Promise.all([
    follow(services.taskComparer, services),
    follow(new OutputComparer(services), services),
    services.searchIndex.follow(),
    services.tallies.follow(),
    every(2, services, 'write the output files that are owed', () => publisher.retryOwed()),
    every(2, services, 'check the output files', () => sweep.step()),
    every(2, services, 'give memory back', () => trimmer.step()),
    every(3600, services, 'clear the drafts that were left', () => clearDrafts(services), 0),
    every(60, services, 'delete expired rows', deleteExpired, 0),
    every(30, services, 'save who was seen', () => services.presence.save()),
    every(60, services, 'close abandoned drills', () => lane.submit(closeAbandonedDrills)),
    // A round late, when the system has written the files back by itself and flushing them costs little.
    every(30, services, 'flush the output files', async () => {
      const due = lastRound;
      lastRound = publisher.published;
      await checkpoint.advance(due, stopping);
    }),
  ]);
}
