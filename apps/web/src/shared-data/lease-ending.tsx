import type { Lease } from '@claimboard/sdk';
import type { ReactNode } from 'react';
import { Ago } from '@/time/ago.tsx';
import { Badge } from '@/ui/badge.tsx';
import { LEASE_OUTCOMES } from './lease-outcomes.ts';
import { Note } from './note.tsx';

export function LeaseEnding({ lease: { outcome, endedAt, note } }: { lease: Lease }): ReactNode {
  if (!outcome || !endedAt) return null;
  const { label, tone } = LEASE_OUTCOMES[outcome];
  return (
    <div className="flex flex-col gap-1">
      <span className="flex items-center gap-2">
        <Badge tone={tone}>{label}</Badge>
        <Ago at={endedAt} />
      </span>
      <Note text={note} />
    </div>
  );
}
