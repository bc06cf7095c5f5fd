import type { ReactNode } from 'react';
import { FieldPair, SelectField, TimeField } from '@/ui/fields.tsx';
import { PRIORITIES } from '../vocabulary.ts';

const DEFAULT_PRIORITY = 2;

interface UrgencyFieldsProps {
  priority?: number;
  /** As a datetime-local input holds it. */
  due?: string;
}

/** The `priority` and `dueAt` fields. */
export function UrgencyFields({ priority = DEFAULT_PRIORITY, due }: UrgencyFieldsProps): ReactNode {
  return (
    <FieldPair>
      <SelectField label="Priority" name="priority" defaultValue={priority}>
        {PRIORITIES.map(({ label }, value) => (
          <option key={label} value={value}>
            P{value} · {label}
          </option>
        ))}
      </SelectField>
      <TimeField label="Due" name="dueAt" defaultValue={due} />
    </FieldPair>
  );
}
