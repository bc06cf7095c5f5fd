import { useMemo, type ReactNode } from 'react';
import { LongText } from './long-text.tsx';

/** Laying out a mebibyte of short lines at once would freeze the page. */
const STEP_CHARACTERS = 50_000;
const ONE_LINE_CHARACTERS = 80;

export function formatJson(value: unknown): string {
  return JSON.stringify(value, null, 2);
}

function formatBriefly(value: unknown): string {
  const text = formatJson(value);
  return text.length > ONE_LINE_CHARACTERS ? text : text.replaceAll(/\n */g, ' ');
}

export function JsonText({ value }: { value: unknown }): ReactNode {
  const text = useMemo(() => formatBriefly(value), [value]);
  return (
    <div className="max-h-96 overflow-y-auto font-mono text-xs leading-5 wrap-anywhere">
      <LongText text={text} step={STEP_CHARACTERS} />
    </div>
  );
}
