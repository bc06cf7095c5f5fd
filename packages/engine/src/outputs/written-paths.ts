import type { OutputPathRow } from '@claimboard/core';
import type { Prisma } from '../database/database.ts';
import { toRows } from '../database/rows.ts';

const VERSIONS_PER_PAGE = 500;

export async function readPaths(prisma: Prisma, keys: string[]): Promise<OutputPathRow[]> {
  return toRows('OutputPath', await prisma.outputPath.findMany({ where: { key: { in: keys } } }));
}

/** The paths that got a version after one revision and up to another, in pages, each with the revision that it reaches. */
export async function* pathsWritten(
  prisma: Prisma,
  after: number,
  upTo: number,
): AsyncGenerator<{ paths: OutputPathRow[]; reached: number }, void> {
  while (after < upTo) {
    const versions = await prisma.outputVersion.findMany({
      where: { contentId: { gt: after, lte: upTo }, source: { not: 'outside' } },
      select: { contentId: true, pathKey: true },
      orderBy: { contentId: 'asc' },
      take: VERSIONS_PER_PAGE,
    });
    after = versions.length < VERSIONS_PER_PAGE ? upTo : Number(versions.at(-1)!.contentId);
    const keys = [...new Set(versions.map(({ pathKey }) => pathKey))];
    yield { paths: keys.length > 0 ? await readPaths(prisma, keys) : [], reached: after };
  }
}
