import type { ReactNode } from 'react';
import { useTimeUntil } from './clock.ts';
import { formatAge, formatInstant } from './format.ts';

export function Ago({ at }: { at: string }): ReactNode {
  const age = useTimeUntil(at, (milliseconds) => formatAge(-milliseconds));
  return (
    <time dateTime={at} title={formatInstant(at)} className="text-xs whitespace-nowrap text-muted">
      {age}
    </time>
  );
}
