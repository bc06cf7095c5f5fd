import { useSyncExternalStore } from 'react';

const TICK_MS = 1000;
/** A smaller difference is the network's delay, and following it would make countdowns stutter. */
const TOLERANCE_MS = 500;

const listeners = new Set<() => void>();
let ticker: ReturnType<typeof setInterval> | undefined;
let skewMs = 0;
let now = Date.now();

function tick(): void {
  now = Date.now() + skewMs;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  if (listeners.size === 1) {
    ticker = setInterval(tick, TICK_MS);
    tick();
  }
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) clearInterval(ticker);
  };
}

/** Leases run on the server's clock, whatever the browser's says. */
export function setServerTime(instant: string): void {
  const measuredMs = Date.parse(instant) - Date.now();
  if (Math.abs(measuredMs - skewMs) < TOLERANCE_MS) return;
  skewMs = measuredMs;
  tick();
}

/** Reads the time left until an instant (negative after it), and renders again only when the reading changes. */
export function useTimeUntil<Reading extends string | number | boolean>(
  instant: string,
  read: (milliseconds: number) => Reading,
): Reading {
  return useSyncExternalStore(subscribe, () => read(Date.parse(instant) - now));
}
