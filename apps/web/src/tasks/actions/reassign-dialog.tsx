import type { ReactNode } from 'react';
import { api } from '@/data/api.ts';
import { readOptional, readText } from '@/ui/form-data.ts';
import { ChangeDialog, type TaskDialogProps } from './change-dialog.tsx';
import { OwnerFields } from './owner-fields.tsx';
import { ReasonField } from './reason-field.tsx';

export function ReassignDialog({ task }: TaskDialogProps): ReactNode {
  return (
    <ChangeDialog
      task={task}
      verb="Reassign"
      endsClaim
      send={(change, form) =>
        api().reassignTask({
          ...change,
          unit: readText(form, 'unit'),
          assignee: readOptional(form, 'assignee'),
        })
      }
    >
      <OwnerFields defaultUnit={task.unit} />
      <ReasonField />
    </ChangeDialog>
  );
}
