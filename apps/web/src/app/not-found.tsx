import type { ReactNode } from 'react';
import { NotFound } from '@/ui/not-found.tsx';

export default function NotFoundPage(): ReactNode {
  return (
    <main>
      <NotFound title="No such page" />
    </main>
  );
}
