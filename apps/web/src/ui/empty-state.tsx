import type { LucideIcon } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';

interface EmptyStateProps extends PropsWithChildren {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  /** `h1` where it is all that the page shows. */
  heading?: 'h1' | 'h2';
}

export function EmptyState({
  icon: Icon,
  title,
  action,
  heading: Heading = 'h2',
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-sm flex-col items-center gap-2 px-4 py-24 text-center">
      <span className="mb-2 grid size-11 place-items-center panel text-muted shadow-xs">
        <Icon className="size-5" />
      </span>
      <Heading className="text-base font-semibold">{title}</Heading>
      <p className="mb-2 text-muted">{children}</p>
      {action}
    </div>
  );
}
