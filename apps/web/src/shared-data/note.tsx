import type { ReactNode } from 'react';
import { LongText } from '@/ui/long-text.tsx';

export function Note({ text }: { text: string | null }): ReactNode {
  return (
    text && (
      <div className="text-xs text-muted">
        <LongText text={text} />
      </div>
    )
  );
}
