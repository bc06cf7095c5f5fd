import { DRILL_UNIT, type TaskRow } from '@claimboard/core';
import type { Prisma } from '../database/database.ts';
import { toRows } from '../database/rows.ts';

// What the comparers read. Two queries are SQL, for a join and a part of a long text; no user's text is written into them.

export interface TaskText {
  id: number;
  title: string;
  body: string;
}

export interface StoredOutput {
  taskId: number;
  contentId: number;
  sha256: string;
  size: number;
  /** Whether the task may have had another output before. */
  mayReplace: boolean;
  isImported: boolean;
}

const BODY_END_CHARACTERS = 5000;
const IS_COMPARED = `"status" <> 'cancelled' AND "unit" <> '${DRILL_UNIT}'`;

async function selectTexts(prisma: Prisma, condition: string): Promise<TaskText[]> {
  const rows = await prisma.$queryRawUnsafe<TaskText[]>(`
    SELECT "id", "title",
      CASE WHEN length("body") <= ${2 * BODY_END_CHARACTERS} THEN "body"
      ELSE substr("body", 1, ${BODY_END_CHARACTERS}) || substr("body", length("body") - ${BODY_END_CHARACTERS - 1}) END AS "body"
    FROM "Task" JOIN "TaskText" ON "taskId" = "id"
    WHERE ${IS_COMPARED} AND ${condition} ORDER BY "id"`);
  return rows.map((row) => ({ ...row, id: Number(row.id) }));
}

export async function textsOf(prisma: Prisma, ids: number[]): Promise<Map<number, TaskText>> {
  const texts = ids.length === 0 ? [] : await selectTexts(prisma, `"id" IN (${ids.join()})`);
  return new Map(texts.map((text) => [text.id, text]));
}

/** The open tasks in a range of ids, and those done since a time. */
export function textsBetween(
  prisma: Prisma,
  first: number,
  last: number,
  doneSince: number,
): Promise<TaskText[]> {
  return selectTexts(
    prisma,
    `"id" BETWEEN ${first} AND ${last} AND ("closedAt" IS NULL OR "closedAt" > ${doneSince})`,
  );
}

/** The versions written in a range of revisions that are still their tasks' outputs, oldest first. */
export async function outputsBetween(
  prisma: Prisma,
  after: number,
  upTo: number,
  limit: number,
): Promise<StoredOutput[]> {
  // Not a join: PostgreSQL expects almost no rows from one on both columns, and would read all the tasks for each page.
  const rows = await prisma.$queryRawUnsafe<Record<string, string | number | bigint>[]>(`
    SELECT * FROM (
      SELECT "taskId", "contentId", "sha256", "size", "source",
        (SELECT "writes" FROM "Task" WHERE "id" = "taskId" AND "outputContentId" = "contentId" AND ${IS_COMPARED}) AS "writes"
      FROM "OutputVersion" WHERE "contentId" > ${after} AND "contentId" <= ${upTo}
    ) AS "versions" WHERE "writes" IS NOT NULL ORDER BY "contentId" LIMIT ${limit}`);
  return rows.map(({ taskId, contentId, sha256, size, writes, source }) => ({
    taskId: Number(taskId),
    contentId: Number(contentId),
    sha256: String(sha256),
    size: Number(size),
    mayReplace: Number(writes) > 1,
    isImported: source === 'imported',
  }));
}

export async function tasksById(prisma: Prisma, ids: number[]): Promise<Map<number, TaskRow>> {
  const rows =
    ids.length === 0 ? [] : await prisma.task.findMany({ where: { id: { in: [...new Set(ids)] } } });
  return new Map(toRows('Task', rows).map((task) => [task.id, task]));
}
