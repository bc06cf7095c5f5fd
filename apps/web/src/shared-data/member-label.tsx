import type { ReactNode } from 'react';
import { SessionLabel } from '@/tasks/labels.tsx';

/** The session tells apart the several processes that may act as one member. */
export function MemberLabel({ name, session }: { name: string; session: string | null }): ReactNode {
  return (
    <span className="flex min-w-0 flex-wrap items-baseline gap-x-2">
      <span title={name} className="truncate font-medium">
        {name}
      </span>
      <SessionLabel session={session} />
    </span>
  );
}
