import type { ReactNode } from 'react';
import { useUnits } from '@/data/queries.ts';

export function UnitOptions(): ReactNode {
  return useUnits().data?.map(({ name, title }) => (
    <option key={name} value={name}>
      {title}
    </option>
  ));
}
