import type { Lease } from '@claimboard/sdk';
import type { ReactNode } from 'react';
import { api } from '@/data/api.ts';
import { Notice } from '@/ui/notice.tsx';
import { ReasonDialog } from '../reason-dialog.tsx';

function describeConsequence({ kind, holder, taskId }: Lease): string {
  if (kind === 'claim')
    return `These are the resources of ${taskId}, so this ends the claim of ${holder} on it too.`;
  if (kind === 'edits')
    return `This ends the batch of ${holder} and puts its edits back, so they may be applied twice.`;
  return `${holder} loses the lock at once, and may still be at work. Records refuse what it writes under this lock; an outside system does so only if it checks the fence.`;
}

export function BreakDialog({ lock }: { lock: Lease }): ReactNode {
  return (
    <ReasonDialog
      title="Break lock"
      description={lock.resources.join(', ')}
      send={(reason) => api().breakLock({ lockId: lock.id, reason })}
    >
      <Notice tone="warn">{describeConsequence(lock)}</Notice>
    </ReasonDialog>
  );
}
