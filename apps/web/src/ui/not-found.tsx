import { SearchX } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { EmptyState } from './empty-state.tsx';

export function NotFound({ title }: { title: string }): ReactNode {
  return (
    <EmptyState
      icon={SearchX}
      title={title}
      heading="h1"
      action={
        <Link href="/" className="link">
          Go to the board
        </Link>
      }
    >
      Check the address.
    </EmptyState>
  );
}
