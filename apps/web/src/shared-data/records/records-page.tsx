'use client';

import type { RecordSummary } from '@claimboard/sdk';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { Ago } from '@/time/ago.tsx';
import { formatBytes } from '@/ui/numbers.ts';
import { Paged } from '@/ui/paged.tsx';
import { SearchField } from '@/ui/search-field.tsx';
import { Cell, Row, Table } from '@/ui/table.tsx';
import { MemberLabel } from '../member-label.tsx';
import { ResourceNames } from '../resource-names.tsx';
import { recordsMatching } from './queries.ts';

const COLUMNS = { Key: '', Version: 'w-24', Size: 'w-28', 'Written by': 'w-64', When: 'w-28' };

function RecordRow({
  record: { key, version, size, member, session, at },
}: {
  record: RecordSummary;
}): ReactNode {
  return (
    <Row>
      <Cell>
        {/* In a path, a key's slashes and dots would not survive. */}
        <Link href={`/shared/records/view?${new URLSearchParams({ key })}`} prefetch={false} className="link">
          <ResourceNames names={[key]} />
        </Link>
      </Cell>
      <Cell label="version">{version}</Cell>
      <Cell>{formatBytes(size)}</Cell>
      <Cell>
        <MemberLabel name={member} session={session} />
      </Cell>
      <Cell>
        <Ago at={at} />
      </Cell>
    </Row>
  );
}

export function RecordsPage(): ReactNode {
  const [search, setSearch] = useState<string>();
  return (
    <section aria-label="Records" className="flex flex-col gap-3">
      <SearchField label="Search keys" onSearch={setSearch} />
      <Paged listing={recordsMatching(search)} empty={search ? 'No records match.' : 'There are no records.'}>
        {(records) => (
          <Table columns={COLUMNS}>
            {records.map((record) => (
              <RecordRow key={record.key} record={record} />
            ))}
          </Table>
        )}
      </Paged>
    </section>
  );
}
