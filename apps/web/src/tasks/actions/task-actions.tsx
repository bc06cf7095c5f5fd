import type { TaskSummary } from '@claimboard/sdk';
import { ArrowRightLeft, Ban, Pencil, RefreshCw, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMe } from '@/session/me.ts';
import { Button } from '@/ui/button.tsx';
import { useShowDialog } from '@/ui/dialog-host.tsx';
import { canManage, canReassign, isOpen } from '../permissions.ts';
import { EditDialog } from './edit-dialog.tsx';
import { ReassignDialog } from './reassign-dialog.tsx';
import { CancelDialog, ReopenDialog, RetryDialog } from './status-dialogs.tsx';

export function TaskActions({ task }: { task: TaskSummary }): ReactNode {
  const me = useMe();
  const showDialog = useShowDialog();
  const manages = canManage(me, task);
  const isStuck = task.waitingOn === 'parked' || task.waitingOn === 'backoff';
  const actions = [
    { label: 'Retry', icon: RefreshCw, Dialog: RetryDialog, isOffered: manages && isStuck },
    { label: 'Reassign', icon: ArrowRightLeft, Dialog: ReassignDialog, isOffered: canReassign(me, task) },
    { label: 'Edit', icon: Pencil, Dialog: EditDialog, isOffered: manages && isOpen(task) },
    { label: 'Cancel', icon: Ban, Dialog: CancelDialog, isOffered: manages && isOpen(task) },
    { label: 'Reopen', icon: RotateCcw, Dialog: ReopenDialog, isOffered: manages && !isOpen(task) },
  ];
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {actions
        .filter(({ isOffered }) => isOffered)
        .map(({ label, icon, Dialog }) => (
          <Button key={label} icon={icon} onClick={() => showDialog(<Dialog task={task} />)}>
            {label}
          </Button>
        ))}
    </div>
  );
}
