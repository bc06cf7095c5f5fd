import { SearchX } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { EmptyState } from '@/ui/empty-state.tsx';

export default function NotFound(): ReactNode {
  return (
    <main>
      <EmptyState
        icon={SearchX}
        title="No such page"
        action={
          <Link href="/" className="link">
            Go to the board
          </Link>
        }
      >
        Check the address.
      </EmptyState>
    </main>
  );
}
