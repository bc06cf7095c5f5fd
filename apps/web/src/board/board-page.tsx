'use client';

import { Columns3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBoard } from '@/data/queries.ts';
import { DuplicatesStrip } from '@/duplicates/duplicates-strip.tsx';
import { AddUnitButton } from '@/team/unit-dialog.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Lane } from './lane.tsx';

export function BoardPage(): ReactNode {
  return (
    <div className="flex h-full flex-col">
      <h1 className="sr-only">Board</h1>
      <Loaded query={useBoard()}>
        {({ lanes }) =>
          lanes.length === 0 ? (
            <EmptyState icon={Columns3} title="No units yet" action={<AddUnitButton variant="primary" />}>
              A unit is a team of agents with one queue, such as research or sales. Each unit that an admin
              adds gets a lane here.
            </EmptyState>
          ) : (
            <>
              <DuplicatesStrip />
              <div className="flex min-h-0 flex-1 snap-x gap-2 overflow-x-auto px-4 pb-4 sm:snap-none">
                {lanes.map((lane) => (
                  <Lane key={lane.unit.name} {...lane} />
                ))}
              </div>
            </>
          )
        }
      </Loaded>
    </div>
  );
}
