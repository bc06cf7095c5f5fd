import type { Edit } from '@claimboard/sdk';
import type { ReactNode } from 'react';
import { api } from '@/data/api.ts';
import { JsonText } from '@/ui/json-text.tsx';
import { ReasonDialog } from '../reason-dialog.tsx';

export function RetryEditsDialog({ resource }: { resource: string }): ReactNode {
  return (
    <ReasonDialog
      title="Retry edits"
      description={resource}
      isHarmless
      send={(reason) => api().retryEdits({ resource, reason: reason.trim() || undefined })}
    >
      <p>The parked edits go back to the front of the queue, and its count of failures starts again.</p>
    </ReasonDialog>
  );
}

export function DiscardDialog({ edit }: { edit: Edit }): ReactNode {
  return (
    <ReasonDialog
      title="Discard edit"
      description={edit.resource}
      send={(reason) => api().discardEdit({ editId: edit.id, reason })}
    >
      <p>This change by {edit.member} leaves the queue for good.</p>
      <JsonText value={edit.patch} />
    </ReasonDialog>
  );
}
