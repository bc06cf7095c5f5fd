import type { OnceKey, Reply, Sent } from '@claimboard/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '@/data/api.ts';
import type { Listing } from '@/data/use-pages.ts';
import { about, anyOf } from '../event-filters.ts';

export function onceKeysMatching(filter: Pick<Sent<'listOnce'>, 'q' | 'state'>): Listing<OnceKey> {
  return {
    key: ['once-keys', filter],
    async read(cursor, signal) {
      const { keys, nextCursor } = await api().listOnce({ ...filter, cursor }, { signal });
      return { items: keys, nextCursor };
    },
    changedBy: anyOf('once'),
  };
}

export function useOnce(key: string): UseQueryResult<Reply<'getOnce'>> {
  return useQuery({
    queryKey: ['once', key],
    queryFn: ({ signal }) => api().getOnce({ key }, { signal }),
    meta: { changedBy: about('once', key) },
  });
}
