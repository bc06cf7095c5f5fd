import type { ReactNode } from 'react';
import { api } from '@/data/api.ts';
import { CheckboxField } from '@/ui/fields.tsx';
import { ChangeDialog, type TaskDialogProps } from './change-dialog.tsx';
import { ReasonField } from './reason-field.tsx';

export function CancelDialog({ task }: TaskDialogProps): ReactNode {
  return (
    <ChangeDialog
      task={task}
      verb="Cancel"
      submitVariant="danger"
      endsClaim
      send={(change) => api().cancelTask(change)}
    >
      <ReasonField />
    </ChangeDialog>
  );
}

export function ReopenDialog({ task }: TaskDialogProps): ReactNode {
  return (
    <ChangeDialog
      task={task}
      verb="Reopen"
      send={(change, form) => api().reopenTask({ ...change, replaceOutput: form.has('replaceOutput') })}
    >
      <ReasonField />
      <CheckboxField
        label="Take the output path back if a later task has written to it"
        name="replaceOutput"
      />
    </ChangeDialog>
  );
}

export function RetryDialog({ task }: TaskDialogProps): ReactNode {
  return (
    <ChangeDialog task={task} verb="Retry" send={(change) => api().retryTask(change)}>
      <p>The task becomes claimable now, and its count of failures starts again.</p>
      <ReasonField required={false} />
    </ChangeDialog>
  );
}
