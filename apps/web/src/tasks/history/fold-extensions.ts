import type { ChannelEvent } from '@claimboard/sdk';

export interface HistoryEntry {
  /** Of the run's first event, so that the entry keeps its identity as the run grows. */
  revision: number;
  latest: ChannelEvent;
  count: number;
}

/** Heartbeats would drown everything else, so each run of them becomes one entry. */
export function foldExtensions(events: ChannelEvent[]): HistoryEntry[] {
  const entries: HistoryEntry[] = [];
  for (const event of events) {
    const run = entries.at(-1);
    if (event.type === 'task.extended' && run?.latest.type === 'task.extended') {
      run.latest = event;
      run.count += 1;
    } else {
      entries.push({ revision: event.revision, latest: event, count: 1 });
    }
  }
  return entries;
}
