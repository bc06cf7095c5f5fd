'use client';

import type { ReactNode } from 'react';
import { Paged } from '@/ui/paged.tsx';
import { Section } from '@/ui/section.tsx';
import { EditList } from './edit-list.tsx';
import { editQueues, editsThatAre } from './queries.ts';
import { QueueCard } from './queue-card.tsx';

function EndedEdits({ status }: { status: 'applied' | 'discarded' }): ReactNode {
  return (
    <Section title={`Recently ${status}`}>
      <Paged listing={editsThatAre(status)} empty={`No edit has been ${status}.`}>
        {(edits) => (
          <div className="panel">
            <EditList edits={edits} />
          </div>
        )}
      </Paged>
    </Section>
  );
}

export function EditsPage(): ReactNode {
  return (
    <>
      <Section title="Queues">
        <Paged listing={editQueues} empty="No edits are waiting.">
          {(queues) => queues.map((queue) => <QueueCard key={queue.resource} queue={queue} />)}
        </Paged>
      </Section>
      <EndedEdits status="applied" />
      <EndedEdits status="discarded" />
    </>
  );
}
