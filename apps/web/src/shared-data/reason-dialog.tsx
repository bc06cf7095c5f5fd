import type { ReactNode } from 'react';
import { useWrite } from '@/data/use-write.ts';
import { ReasonField } from '@/tasks/actions/reason-field.tsx';
import { useShowDialog } from '@/ui/dialog-host.tsx';
import { FormDialog, type FormDialogProps } from '@/ui/dialog.tsx';
import { readText } from '@/ui/form-data.ts';

interface ReasonDialogProps extends Pick<FormDialogProps, 'title' | 'description' | 'children'> {
  send: (reason: string) => Promise<unknown>;
  /** It destroys nothing, so it needs neither a reason nor a red button. */
  isHarmless?: boolean;
}

export function ReasonDialog({ send, isHarmless, children, ...heading }: ReasonDialogProps): ReactNode {
  const showDialog = useShowDialog();
  const write = useWrite(
    (form) => send(readText(form, 'reason')),
    () => showDialog(null),
  );
  return (
    <FormDialog
      {...heading}
      submitLabel={heading.title}
      submitVariant={isHarmless ? 'primary' : 'danger'}
      write={write}
    >
      {children}
      <ReasonField required={!isHarmless} />
    </FormDialog>
  );
}
