import type { Reply, TaskStatus, TaskSummary, Unit } from '@claimboard/sdk';
import { Plus } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useHasRole } from '@/session/me.ts';
import { IssueDialog } from '@/tasks/actions/issue-dialog.tsx';
import { StatusLabel } from '@/tasks/labels.tsx';
import { taskListHref } from '@/tasks/links.tsx';
import { STATUSES } from '@/tasks/vocabulary.ts';
import { IconButton } from '@/ui/button.tsx';
import { useShowDialog } from '@/ui/dialog-host.tsx';
import { formatNumber } from '@/ui/numbers.ts';
import { TaskCard } from './task-card.tsx';

interface CardListProps {
  unit: Unit;
  status: TaskStatus;
  tasks: TaskSummary[];
  total: number;
}

function CardList({ unit, status, tasks, total }: CardListProps): ReactNode {
  if (tasks.length === 0) return null;
  return (
    <div className="flex flex-col gap-1.5">
      <h3 className="flex items-center justify-between px-1.5 text-xs text-muted">
        <StatusLabel status={status} />
        <span className="tabular-nums">{formatNumber(total)}</span>
      </h3>
      <ol aria-label={STATUSES[status].label} className="flex flex-col gap-1.5">
        {tasks.map((task) => (
          <li key={task.id}>
            <TaskCard task={task} />
          </li>
        ))}
      </ol>
      {total > tasks.length && (
        <Link
          href={taskListHref({ unit: unit.name, status })}
          className="rounded-md py-1 text-center text-xs font-medium text-muted hover:bg-line hover:text-ink"
        >
          {formatNumber(total - tasks.length)} more
        </Link>
      )}
    </div>
  );
}

function LaneHeader({ unit }: { unit: Unit }): ReactNode {
  const { counts, maxInProgress } = unit;
  const canIssue = useHasRole('worker');
  const showDialog = useShowDialog();
  const isFull = maxInProgress !== null && counts.inProgress >= maxInProgress;
  return (
    <header className="mx-1.5 border-b pt-2 pb-2 pl-1.5">
      <div className="flex h-6 items-center justify-between gap-1">
        <h2 title={unit.title} className="truncate font-semibold">
          {unit.title}
        </h2>
        {canIssue && (
          <IconButton
            label={`Issue a task to ${unit.title}`}
            icon={Plus}
            onClick={() => showDialog(<IssueDialog unit={unit.name} />)}
          />
        )}
      </div>
      <p className="truncate text-xs text-muted tabular-nums">
        <span className={isFull ? 'font-medium text-warn' : undefined}>
          {formatNumber(counts.inProgress)}
          {maxInProgress !== null && ` of ${formatNumber(maxInProgress)}`} active
        </span>{' '}
        · {formatNumber(counts.pending)} queued
      </p>
    </header>
  );
}

export function Lane({ unit, inProgress, pending, done }: Reply<'getBoard'>['lanes'][number]): ReactNode {
  const isIdle = inProgress.length === 0 && pending.length === 0;
  return (
    <section
      aria-label={unit.title}
      className="flex max-w-sm min-w-[78vw] flex-1 snap-center flex-col rounded-xl bg-sunken sm:min-w-46"
    >
      <LaneHeader unit={unit} />
      <div className="relative flex flex-col gap-4 overflow-y-auto px-1.5 py-2.5">
        {isIdle && <p className="py-4 text-center text-xs text-muted">No open tasks</p>}
        <CardList unit={unit} status="in_progress" tasks={inProgress} total={unit.counts.inProgress} />
        <CardList unit={unit} status="pending" tasks={pending} total={unit.counts.pending} />
        <CardList unit={unit} status="done" tasks={done} total={unit.counts.done} />
      </div>
    </section>
  );
}
