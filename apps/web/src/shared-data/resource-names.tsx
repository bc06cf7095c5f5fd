import type { ReactNode } from 'react';

export function ResourceNames({ names }: { names: string[] }): ReactNode {
  return (
    <span className="flex min-w-0 flex-col font-mono text-xs leading-5 font-medium wrap-anywhere">
      {names.map((name) => (
        <span key={name}>{name}</span>
      ))}
    </span>
  );
}
