import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { ConnectionState } from './use-live-updates.ts';

const LOOKS: Record<ConnectionState, { label: string; dot: string }> = {
  connecting: { label: 'Connecting', dot: 'bg-line-strong' },
  live: { label: 'Live', dot: 'bg-good' },
  lost: { label: 'Reconnecting', dot: 'bg-warn motion-safe:animate-pulse' },
};

export function ConnectionIndicator({ state }: { state: ConnectionState }): ReactNode {
  const { label, dot } = LOOKS[state];
  return (
    <output aria-label="Connection" className="flex items-center gap-1.5 text-xs text-muted">
      <span className={clsx('size-1.5 rounded-full', dot)} />
      <span className="max-sm:sr-only">{label}</span>
    </output>
  );
}
