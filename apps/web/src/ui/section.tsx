import { useId, type PropsWithChildren, type ReactNode } from 'react';

interface SectionProps extends PropsWithChildren {
  title: string;
  action?: ReactNode;
}

export function Section({ title, action, children }: SectionProps): ReactNode {
  const headingId = useId();
  return (
    <section aria-labelledby={headingId} className="flex flex-col gap-2.5">
      <header className="flex items-center justify-between gap-3">
        <h2 id={headingId} className="font-semibold">
          {title}
        </h2>
        {action}
      </header>
      {children}
    </section>
  );
}

/** Stands where a section's content would be. */
export function Placeholder({ children }: PropsWithChildren): ReactNode {
  return <p className="rounded-lg border border-dashed px-3 py-3 text-muted">{children}</p>;
}
