import type { AuditList, Evidence } from '@claimboard/contract';
import { audit } from '@claimboard/core';
import type { Prisma } from '../database/database.ts';
import { toRows } from '../database/rows.ts';
import { readNumberCursor } from '../reads/pages.ts';
import type { Handler } from '../services.ts';
import { findCandidates } from './candidates.ts';
import { issuedTaskNumber, PAGE_MS, readExtent, TASKS_PER_READ } from './extent.ts';
import { eventsOfTasks } from './task-events.ts';
import { readAround } from './unreadable.ts';

type TaskList = Exclude<AuditList, 'taskless'>;

async function replayTasks(prisma: Prisma, list: TaskList, ids: number[]): Promise<Evidence[]> {
  const unreported = new audit.Findings();
  const replays = new Map(ids.map((id) => [id, new audit.Replay(unreported)]));
  for await (const events of eventsOfTasks(prisma, ids))
    for (const event of events) replays.get(event.taskId!)!.apply(event);
  return [...replays.values()].flatMap((replay) => audit.answerFor(list, replay) ?? []);
}

async function readWrites(prisma: Prisma, revisions: number[]): Promise<Evidence[]> {
  const where = { revision: { in: revisions } };
  const events = await prisma.event.findMany({ where, orderBy: { revision: 'asc' } });
  return toRows('Event', events).map(audit.readEntry).map(audit.tasklessWrite);
}

/** `ids` are revisions for the writes under no task, and task numbers otherwise. */
async function answer(prisma: Prisma, list: AuditList, ids: number[]): Promise<Evidence[]> {
  const parts = await readAround(
    ids,
    (some) => (list === 'taskless' ? readWrites(prisma, some) : replayTasks(prisma, list, some)),
    (id, why) => [audit.unreadable(list === 'taskless' ? { revision: id } : { taskId: id }, why)],
  );
  return parts.flat();
}

export const listAuditAnswers: Handler<'listAuditAnswers'> = async ({ prisma }, { input }) => {
  const { list, taskId, limit } = input;
  if (taskId !== undefined) {
    const id = await issuedTaskNumber(prisma, taskId);
    return { answers: list === 'taskless' ? [] : await answer(prisma, list, [id]), nextCursor: null };
  }

  const endsAt = performance.now() + PAGE_MS;
  const extent = await readExtent(prisma);
  const end = list === 'taskless' ? extent.revision : extent.lastTaskId;
  const answers: Evidence[] = [];
  let after = Math.max(0, readNumberCursor(input.cursor) ?? 0);
  while (after < end && answers.length < limit && performance.now() < endsAt) {
    const take = Math.min(TASKS_PER_READ, limit - answers.length);
    const { ids, reached } = await findCandidates(prisma, list, { after, end, take });
    answers.push(...(await answer(prisma, list, ids)));
    after = reached;
  }
  return { answers, nextCursor: after < end ? String(after) : null };
};
