import { useEffect, useState, useSyncExternalStore } from 'react';
import { api } from '@/data/api.ts';
import { leaveIfSignedOut } from '@/session/browser-session.ts';
import { refreshAfter, refreshAll } from './refresh.ts';

export type ConnectionState = 'connecting' | 'live' | 'lost';

const RESTART_MS = 3000;

async function follow(signal: AbortSignal, report: (state: ConnectionState) => void): Promise<void> {
  const onConnection = (connected: boolean): void => {
    report(connected ? 'live' : 'lost');
    // The stream starts now, so reading everything again leaves no gap before its first event.
    if (connected) refreshAll();
  };
  // The SDK outlasts an outage by itself, but gives up on any other fault, such as a proxy's error page.
  while (!signal.aborted) {
    try {
      for await (const event of api().events({ signal, onConnection })) refreshAfter(event);
    } catch (error) {
      leaveIfSignedOut(error);
      report('lost');
      await new Promise((resolve) => setTimeout(resolve, RESTART_MS));
    }
  }
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Keeps every query in step with the channel. Call it once in a tab. */
export function useLiveUpdates(): ConnectionState {
  const [state, setState] = useState<ConnectionState>('connecting');
  const isVisible = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => false,
  );

  useEffect(() => {
    // A browser has six connections to a server for all its tabs, so a hidden tab gives its own back.
    if (!isVisible) return undefined;
    const stop = new AbortController();
    void follow(stop.signal, setState);
    return () => stop.abort();
  }, [isVisible]);

  return state;
}
