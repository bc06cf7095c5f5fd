import type { PropsWithChildren, ReactNode } from 'react';

interface TeamRowProps extends PropsWithChildren {
  heading: ReactNode;
  actions: ReactNode;
}

/** Columns on a wide screen; on a phone the details drop under the heading. */
export function TeamRow({ heading, actions, children }: TeamRowProps): ReactNode {
  return (
    <li className="grid min-h-11 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 px-3 py-2 sm:grid-cols-[minmax(0,2fr)_minmax(0,3fr)_4rem]">
      <div className="flex items-center gap-2">{heading}</div>
      <div className="row-start-2 text-muted sm:col-start-2 sm:row-start-1">{children}</div>
      <div className="flex justify-end gap-1 max-sm:row-span-2">{actions}</div>
    </li>
  );
}
