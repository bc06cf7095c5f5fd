import type { RecordSummary, RecordVersion } from '@claimboard/sdk';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { api } from '@/data/api.ts';
import type { Listing } from '@/data/use-pages.ts';
import { about, anyOf } from '../event-filters.ts';

const VERSIONS_PER_PAGE = 20;

export function recordsMatching(q: string | undefined): Listing<RecordSummary> {
  return {
    key: ['records', q],
    async read(cursor, signal) {
      const { records, nextCursor } = await api().listRecords({ q, cursor }, { signal });
      return { items: records, nextCursor };
    },
    changedBy: anyOf('record'),
  };
}

/** Newest first. Pages add up, so that versions from different pages can be compared. */
export function useVersions(key: string): UseInfiniteQueryResult<RecordVersion[]> {
  return useInfiniteQuery({
    queryKey: ['record-versions', key],
    queryFn: ({ pageParam: cursor, signal }) =>
      api().listRecordVersions({ key, cursor, limit: VERSIONS_PER_PAGE }, { signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ versions }) => versions),
    // A new version shifts every index, so matching the old values to the new would walk them all in vain.
    structuralSharing: false,
    meta: { changedBy: about('record', key.trim().normalize('NFC')) },
  });
}
