import type { ReactNode } from 'react';
import { TextField } from './fields.tsx';

interface SearchFieldProps {
  label: string;
  /** Given nothing once the field is blank, since the API refuses a blank search. */
  onSearch: (text: string | undefined) => void;
}

export function SearchField({ label, onSearch }: SearchFieldProps): ReactNode {
  return (
    <div className="w-full sm:w-72">
      <TextField type="search" label={label} onValueChange={(text) => onSearch(text.trim() || undefined)} />
    </div>
  );
}
