import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { closeAbandonedDrills, DRILL_UNIT } from '@claimboard/core';
import { Authenticator } from './access/authenticator.ts';
import { ensureFounder } from './access/founder.ts';
import { Presence } from './access/presence.ts';
import { TaskComparer } from './comparison/task-comparer.ts';
import type { Database } from './database/database.ts';
import { openDatabase } from './database/open.ts';
import { rowLoader } from './database/row-loader.ts';
import { Digest } from './digests/digest.ts';
import { searchIndex } from './digests/search-index.ts';
import { talliesIn } from './digests/tallies.ts';
import { hideDrills } from './drill/hide-drills.ts';
import { Engine } from './engine.ts';
import { configureLog, report } from './log.ts';
import { Feed } from './history/feed.ts';
import { Lane } from './lane/lane.ts';
import { Checkpoint } from './outputs/checkpoint.ts';
import { Drafts } from './outputs/drafts.ts';
import { FileChecker } from './outputs/file-checker.ts';
import { forgetSweep } from './outputs/file-sweep.ts';
import { OutputFolder } from './outputs/folder.ts';
import { identifyMirror } from './outputs/mirror.ts';
import { Publisher } from './outputs/publisher.ts';
import { TaskPaths } from './outputs/task-paths.ts';
import { ownFolders } from './own-folders.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings.ts';
import { runUpkeep } from './upkeep.ts';
import { sendWebhooks } from './webhooks/send-webhooks.ts';
import { Waiters } from './writes/waiters.ts';

export interface EngineOptions {
  /** Added to the database's clock, so that a test can pass a lease's end without waiting for it. */
  clockOffsetMs?: () => number;
}

const LAST_FLUSH_MS = 1000;

async function start(
  settings: Settings,
  database: Database,
  options: EngineOptions,
  release: () => Promise<void>,
): Promise<Engine> {
  const { prisma, readApart } = database;
  const { channel } = await database.peek();
  const shutdown = new AbortController();
  setMaxListeners(0, shutdown.signal);

  const lane = new Lane(database, options.clockOffsetMs);
  const feed = new Feed(prisma, channel.revision);
  const folder = new OutputFolder(settings.outputDir);
  const checkpoint = new Checkpoint(settings.home, prisma, folder, channel);
  const publisher = new Publisher(prisma, lane, folder, checkpoint.atStart ?? { revision: 0, owed: [] });
  const surroundings = { prisma, lane, feed, stopping: shutdown.signal };
  const services: Services = {
    settings,
    prisma: hideDrills(prisma),
    prismaWithDrills: prisma,
    readApart,
    records: rowLoader(readApart, 'Record'),
    drillsInTurn: pLimit(1),
    lane,
    feed,
    folder,
    publisher,
    checker: new FileChecker(prisma, lane, folder, publisher, identifyMirror(settings)),
    waiters: new Waiters(feed),
    authenticator: new Authenticator(readApart, lane.contact, feed),
    presence: new Presence(lane),
    drafts: new Drafts(settings.home),
    taskPaths: new TaskPaths(prisma),
    taskComparer: new TaskComparer(surroundings),
    searchIndex: new Digest(searchIndex, settings.home, surroundings),
    tallies: new Digest(talliesIn(settings.timeZone), settings.home, surroundings),
    stopping: shutdown.signal,
  };
  if (!checkpoint.atStart) {
    forgetSweep(settings.home);
    await publisher.fillIn(channel.revision);
    await checkpoint.advance(publisher.published);
  }
  lane.onProgress((progress) => {
    publisher.follow(progress);
    feed.follow(progress);
  });

  const adminTokenFile = await ensureFounder(lane, settings);
  // That first command set the publisher to repair whatever a crash left behind.
  await publisher.retryOwed();
  await Promise.all([lane.submit(closeAbandonedDrills), publisher.withdraw(DRILL_UNIT)]);
  lane.watch();
  const upkeep = runUpkeep(services, checkpoint);
  const sending = sendWebhooks(services);

  const close = async (): Promise<void> => {
    shutdown.abort();
    // A try that is under way needs the lane to record its answer.
    await sending;
    await services.presence.save().catch((error: unknown) => report('Cannot save who was seen', error));
    await Promise.all([upkeep, lane.close()]);
    await publisher.idle();
    await checkpoint
      .advance(publisher.published, AbortSignal.timeout(LAST_FLUSH_MS))
      .catch((error: unknown) => report('Cannot flush the output files', error));
    await release();
  };
  let closing: Promise<void> | undefined;
  return new Engine(services, {
    adminTokenFile,
    beginShutdown: () => shutdown.abort(),
    close: () => (closing ??= close()),
  });
}

/** Takes the folders, migrates the database and repairs the output files. Then it is ready. */
export async function openEngine(settings: Settings, options: EngineOptions = {}): Promise<Engine> {
  configureLog(settings);
  const releaseFolders = ownFolders(settings);
  let database: Database | undefined;
  const release = async (): Promise<void> => {
    await database?.close();
    releaseFolders();
  };
  try {
    database = await openDatabase(settings);
    return await start(settings, database, options, release);
  } catch (error) {
    await release();
    throw error;
  }
}
