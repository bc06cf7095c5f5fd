import { ClaimboardError, type Input } from '@claimboard/contract';
import { isFull, NEVER, queueHead, summaryIn, type TaskRow, type UnitRow } from '@claimboard/core';
import type { Prisma } from '../database/database.ts';
import { toRows } from '../database/rows.ts';
import type { TaskWhereInput as Where } from '../generated/sqlite/client/models.ts';
import { readTask } from '../outputs/checked-task.ts';
import type { Handler } from '../services.ts';
import { findNewest, type Filters } from './find-tasks.ts';
import { memberName, requireMemberName, requireUnitName, unitName } from './names.ts';
import { readUnits } from './organisation.ts';
import { MAX_INT, readCursor, toPage, type Page } from './pages.ts';
import { orderOf, presentEach } from './through-rules.ts';

export const QUEUE_ORDER = orderOf(queueHead);

/** A name that matches nothing is an error, since an empty list would pass for "no work". */
async function filters(prisma: Prisma, input: Input<'listTasks'>, units: UnitRow[]): Promise<Filters> {
  const inUnit = input.unit === undefined ? undefined : requireUnitName(units, input.unit);
  const all: Where[] = inUnit === undefined ? [] : [{ unit: inUnit }];

  if (input.issuer !== undefined) all.push({ issuer: await requireMemberName(prisma, input.issuer) });
  const member = input.owner === undefined ? undefined : await memberName(prisma, input.owner);
  if (input.owner !== undefined) {
    const unit = unitName(units, input.owner);
    if (!member && !unit)
      throw new ClaimboardError('not_found', `There is no member or unit named "${input.owner}".`);
    const asMember = member ? [{ holder: member }, { holder: null, assignee: member }] : [];
    all.push({ OR: [...asMember, ...(unit ? [{ holder: null, assignee: null, unit }] : [])] });
  }
  if (input.waitingOn === 'unit_cap') {
    all.push({
      status: 'pending',
      waitingOn: null,
      unit: { in: units.filter(isFull).map(({ name }) => name) },
    });
  } else if (input.waitingOn === 'cooldown') {
    const cooling = await prisma.kind.findMany({
      where: { wakeAt: { not: null } },
      select: { key: true, name: true },
    });
    const ofKinds = cooling.flatMap(({ key, name }) => [{ pacedBy: key }, { kind: name }]);
    all.push({ status: 'pending', waitingOn: null, OR: ofKinds });
  } else if (input.waitingOn === 'resources') {
    all.push({ status: 'pending', waitingOn: null, resources: { not: null } });
  } else if (input.waitingOn) {
    all.push({ waitingOn: input.waitingOn });
  }
  if (input.overdue) all.push({ dueState: 'overdue' });
  else if (input.overdue === false) all.push({ OR: [{ dueState: null }, { dueState: { not: 'overdue' } }] });
  if (input.parent !== undefined) all.push({ parent: (await readTask(prisma, input.parent)).id });
  return { all, unit: inUnit, ownerMember: member };
}

async function findQueued(
  prisma: Prisma,
  { cursor, limit }: Input<'listTasks'>,
  all: Where[],
): Promise<Page<TaskRow>> {
  const [priority, dueAt, id] = readCursor(cursor, 3, NEVER, MAX_INT) ?? [];
  const pastCursor = [
    { priority: { gt: priority } },
    { priority, dueAt: { gt: dueAt } },
    { priority, dueAt, id: { gt: id } },
  ];
  const found = await prisma.task.findMany({
    where: { status: 'pending', AND: all, OR: id === undefined ? undefined : pastCursor },
    orderBy: QUEUE_ORDER,
    take: limit + 1,
  });
  return toPage(toRows('Task', found), limit, (task) => [task.priority, task.dueAt, task.id]);
}

export const listTasks: Handler<'listTasks'> = async (services, call) => {
  const { prisma } = services;
  const { input } = call;
  const wanted = await filters(prisma, input, await readUnits(prisma));
  const { rows, nextCursor } =
    input.status === 'pending' && input.q === undefined
      ? await findQueued(prisma, input, wanted.all)
      : await findNewest(services, call, wanted);
  // Whether resources are busy is not stored, so that filter can leave a page short.
  const tasks = await presentEach(services, rows, summaryIn);
  return {
    tasks: tasks.filter(({ waitingOn }) => !input.waitingOn || waitingOn === input.waitingOn),
    nextCursor,
  };
};
