import type { TaskSummary } from '@claimboard/sdk';
import { clsx } from 'clsx';
import { ArrowRightLeft } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useMe } from '@/session/me.ts';
import { ReassignDialog } from '@/tasks/actions/reassign-dialog.tsx';
import { OwnerLabel, PriorityBadge } from '@/tasks/labels.tsx';
import { LeaseCountdown } from '@/tasks/lease-countdown.tsx';
import { TaskLink } from '@/tasks/links.tsx';
import { canReassign } from '@/tasks/permissions.ts';
import { TaskFlags } from '@/tasks/task-flags.tsx';
import { Ago } from '@/time/ago.tsx';
import { IconButton } from '@/ui/button.tsx';
import { useShowDialog } from '@/ui/dialog-host.tsx';

/** Memoised, because a refresh of the board leaves most tasks as the same objects. */
export const TaskCard = memo(function TaskCard({ task }: { task: TaskSummary }): ReactNode {
  const me = useMe();
  const showDialog = useShowDialog();
  return (
    <article
      aria-label={task.id}
      className={clsx(
        'group relative flex flex-col gap-1.5 rounded-lg border px-2.5 py-2 transition-colors hover:border-line-strong',
        task.closedAt ? 'text-muted' : 'bg-surface shadow-xs',
        task.waitingOn === 'parked' && 'border-bad/50',
      )}
    >
      <div className="flex h-4.5 items-center gap-1.5 text-xs whitespace-nowrap text-muted">
        <span className="tabular-nums">{task.id}</span>
        <PriorityBadge priority={task.priority} />
        <span className="ml-auto flex">
          {task.closedAt && <Ago at={task.closedAt} />}
          {canReassign(me, task) && (
            <span className="z-10 -mr-1.5 flex group-focus-within:opacity-100 group-hover:opacity-100 pointer-fine:opacity-0">
              <IconButton
                label={`Reassign ${task.id}`}
                icon={ArrowRightLeft}
                onClick={() => showDialog(<ReassignDialog task={task} />)}
              />
            </span>
          )}
        </span>
      </div>
      <TaskLink
        taskId={task.id}
        title={task.title}
        className="line-clamp-2 leading-4.5 font-medium after:absolute after:inset-0"
      >
        {task.title}
      </TaskLink>
      <div className="flex items-center justify-between gap-2 text-xs text-muted">
        <OwnerLabel task={task} />
        {task.attempt > 0 && (
          <span className={clsx('text-2xs whitespace-nowrap', task.attempt > 1 && 'font-medium text-warn')}>
            attempt {task.attempt}
          </span>
        )}
      </div>
      <TaskFlags task={task} />
      {task.liveAttempt && <LeaseCountdown lease={task.liveAttempt} session={task.liveAttempt.session} />}
    </article>
  );
});
