import type { LucideIcon } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';

interface EmptyStateProps extends PropsWithChildren {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, children }: EmptyStateProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-sm flex-col items-center gap-2 px-4 py-24 text-center">
      <span className="mb-2 grid size-11 place-items-center panel text-muted shadow-xs">
        <Icon className="size-5" />
      </span>
      <h2 className="text-base font-semibold">{title}</h2>
      <p className="mb-2 text-muted">{children}</p>
      {action}
    </div>
  );
}
