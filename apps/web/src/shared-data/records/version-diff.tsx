import type { RecordVersion } from '@claimboard/sdk';
import { clsx } from 'clsx';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { LongText } from '@/ui/long-text.tsx';
import { Notice } from '@/ui/notice.tsx';
import { formatCount } from '@/ui/numbers.ts';
import { Placeholder } from '@/ui/section.tsx';
import { compareVersions, type DiffLine } from './compare-versions.ts';

const LINES_PER_STEP = 300;

const LOOKS = {
  added: { Tag: 'ins', look: "bg-good-soft before:text-good before:content-['+']" },
  removed: { Tag: 'del', look: "bg-bad-soft before:text-bad before:content-['−']" },
  same: { Tag: 'div', look: 'text-muted' },
  gap: { Tag: 'div', look: 'bg-sunken text-muted' },
} as const;

function Line({ kind, text }: DiffLine): ReactNode {
  const { Tag, look } = LOOKS[kind];
  return (
    <Tag className={clsx('relative block pr-3 pl-7 no-underline before:absolute before:left-3', look)}>
      <LongText text={text} />
    </Tag>
  );
}

export function VersionDiff({ from, to }: { from: RecordVersion | undefined; to: RecordVersion }): ReactNode {
  const { lines, isMatched } = useMemo(() => compareVersions(from, to), [from, to]);
  const [shown, setShown] = useState(LINES_PER_STEP);
  if (lines.length === 0) return <Placeholder>These versions have the same value.</Placeholder>;
  return (
    <>
      {!isMatched && (
        <Notice tone="neutral">These differ too much to match line by line, so each is shown whole.</Notice>
      )}
      <div className="max-h-128 overflow-y-auto panel py-2 font-mono text-xs leading-5 wrap-anywhere">
        {lines.slice(0, shown).map((line, index) => (
          <Line key={index} {...line} />
        ))}
      </div>
      {lines.length > shown && (
        <Button onClick={() => setShown(shown + LINES_PER_STEP)}>
          Show more ({formatCount(lines.length - shown, 'line')} left)
        </Button>
      )}
    </>
  );
}
