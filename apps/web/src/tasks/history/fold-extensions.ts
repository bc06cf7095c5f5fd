import type { ChannelEvent } from '@claimboard/sdk';

export interface HistoryEntry {
  /** Of the run's first event, so that the entry keeps its identity as the run grows. */
  revision: number;
  latest: ChannelEvent;
  count: number;
}

/** Heartbeats would drown everything else, so each run of them becomes one entry for each lease. */
export function foldExtensions(events: ChannelEvent[]): HistoryEntry[] {
  const entries: HistoryEntry[] = [];
  // By lock, and the claim's under no id: their heartbeats take turns.
  const runs = new Map<number | undefined, HistoryEntry>();
  for (const event of events) {
    const isHeartbeat = event.type === 'task.extended' || event.type === 'lock.extended';
    if (!isHeartbeat) runs.clear();
    const run = runs.get(event.detail.leaseId);
    if (run) {
      run.latest = event;
      run.count += 1;
    } else {
      const entry = { revision: event.revision, latest: event, count: 1 };
      entries.push(entry);
      if (isHeartbeat) runs.set(event.detail.leaseId, entry);
    }
  }
  return entries;
}
