import type { ChannelEvent } from '@claimboard/sdk';
import type { Query } from '@tanstack/react-query';
import { queryClient } from '@/data/query-client.ts';

/** The rest between two rounds of fetching, which bounds the load that a busy channel causes. */
const REST_MS = 200;

const outdated = new Set<Query>();
let isRefreshing = false;

/** Starts at once, and goes round again for whatever became outdated in the meantime. */
async function refreshOutdated(): Promise<void> {
  isRefreshing = true;
  while (outdated.size > 0) {
    const round = new Set(outdated);
    outdated.clear();
    const predicate = (query: Query): boolean => round.has(query);
    // A fetch under way may have read before the change, and a first fetch cannot be restarted: let it land.
    await queryClient.refetchQueries({ predicate, fetchStatus: 'fetching' }, { cancelRefetch: false });
    await queryClient.invalidateQueries({ predicate });
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }
  isRefreshing = false;
}

function refresh(predicate?: (query: Query) => boolean): void {
  for (const query of queryClient.getQueryCache().findAll({ predicate })) outdated.add(query);
  if (!isRefreshing) void refreshOutdated();
}

export function refreshAll(): void {
  refresh();
}

export function refreshAfter(event: ChannelEvent): void {
  refresh((query) => query.meta?.changedBy?.(event) ?? true);
}
