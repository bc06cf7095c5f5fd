'use client';

import type { OnceKey } from '@claimboard/sdk';
import { useState, type ReactNode } from 'react';
import { SelectField } from '@/ui/fields.tsx';
import { Paged } from '@/ui/paged.tsx';
import { SearchField } from '@/ui/search-field.tsx';
import { OnceTable } from './once-table.tsx';
import { onceKeysMatching } from './queries.ts';
import { asOnceState, ONCE_STATES } from './states.ts';

export function OncePage(): ReactNode {
  const [search, setSearch] = useState<string>();
  const [state, setState] = useState<OnceKey['state']>();
  return (
    <section aria-label="Once keys" className="flex flex-col gap-3">
      <div className="flex gap-3">
        <SearchField label="Search keys" onSearch={setSearch} />
        <div className="w-32 shrink-0">
          <SelectField label="State" onChange={({ target }) => setState(asOnceState(target.value))}>
            <option value="">Any state</option>
            {Object.entries(ONCE_STATES).map(([value, { label }]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
        </div>
      </div>
      <Paged
        listing={onceKeysMatching({ q: search, state })}
        empty={(search ?? state) ? 'No once keys match.' : 'There are no once keys.'}
      >
        {(keys) => <OnceTable keys={keys} />}
      </Paged>
    </section>
  );
}
