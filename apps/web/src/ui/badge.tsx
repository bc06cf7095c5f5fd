import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { TONE_FILL, TONE_TEXT, type Tone } from './tone.ts';

export function Badge({ tone = 'neutral', ...props }: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  return (
    <span
      {...props}
      className={clsx(
        'inline-flex shrink-0 items-center gap-1 rounded px-1.5 py-px text-2xs font-medium whitespace-nowrap',
        TONE_FILL[tone],
        TONE_TEXT[tone],
      )}
    />
  );
}
