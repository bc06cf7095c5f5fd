'use client';

import type { ReactNode } from 'react';
import { Paged } from '@/ui/paged.tsx';
import { Section } from '@/ui/section.tsx';
import { EndedLocks } from './ended-locks.tsx';
import { LiveLocks } from './live-locks.tsx';
import { endedLocks, liveLocks, waitingTasks } from './queries.ts';
import { WaitingTasks } from './waiting-tasks.tsx';

export function LocksPage(): ReactNode {
  return (
    <>
      <Section title="Held and awaited">
        <Paged listing={liveLocks} empty="Nothing is locked.">
          {(locks) => <LiveLocks locks={locks} />}
        </Paged>
      </Section>
      <Section title="Tasks that wait">
        <Paged listing={waitingTasks} empty="No task waits for a resource.">
          {(tasks) => <WaitingTasks tasks={tasks} />}
        </Paged>
      </Section>
      <Section title="Recently ended">
        <Paged listing={endedLocks} empty="No lock has ended yet.">
          {(locks) => <EndedLocks locks={locks} />}
        </Paged>
      </Section>
    </>
  );
}
