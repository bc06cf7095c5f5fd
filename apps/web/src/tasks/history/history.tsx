import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTaskHistory } from '@/data/queries.ts';
import { Ago } from '@/time/ago.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { LongText } from '@/ui/long-text.tsx';
import { formatCount } from '@/ui/numbers.ts';
import { Section } from '@/ui/section.tsx';
import { TONE_TEXT } from '@/ui/tone.ts';
import { SessionLabel } from '../labels.tsx';
import { describeEvent } from './describe-event.ts';
import { foldExtensions, type HistoryEntry } from './fold-extensions.ts';

function Entry({ latest: event, count }: HistoryEntry): ReactNode {
  const { words, tone } = describeEvent(event);
  return (
    <li className="relative ml-1 flex items-baseline gap-3 border-l pb-3 pl-4 last:border-transparent">
      <span
        className={clsx(
          'absolute top-1.5 -left-1 size-1.75 rounded-full bg-current ring-3 ring-page',
          TONE_TEXT[tone],
        )}
      />
      <div className="min-w-0 flex-1 text-muted">
        <p>
          <span className="font-medium text-ink">{event.actor}</span> {words}
          {count > 1 && ` ${formatCount(count, 'time')}`}
        </p>
        {event.detail.note && (
          <blockquote className="mt-1 border-l-2 border-line-strong pl-2.5 text-ink">
            <LongText text={event.detail.note} />
          </blockquote>
        )}
      </div>
      <span className="flex max-w-1/4">
        <SessionLabel session={event.session} />
      </span>
      <Ago at={event.at} />
    </li>
  );
}

export function History({ taskId }: { taskId: string }): ReactNode {
  return (
    <Section title="History">
      <Loaded query={useTaskHistory(taskId)}>
        {(events) => (
          <ol>
            {foldExtensions(events).map((entry) => (
              <Entry key={entry.revision} {...entry} />
            ))}
          </ol>
        )}
      </Loaded>
    </Section>
  );
}
