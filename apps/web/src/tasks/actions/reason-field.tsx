import type { ReactNode } from 'react';
import { TextField } from '@/ui/fields.tsx';

export function ReasonField({ required = true }: { required?: boolean }): ReactNode {
  return (
    <TextField
      label={required ? 'Reason' : 'Reason (optional)'}
      name="reason"
      rows={2}
      required={required}
      hint="Kept in the history."
    />
  );
}
