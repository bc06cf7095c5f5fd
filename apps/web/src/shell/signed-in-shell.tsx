'use client';

import type { PropsWithChildren, ReactNode } from 'react';
import { useSignedInMember } from '@/data/queries.ts';
import { useLiveUpdates } from '@/live/use-live-updates.ts';
import { MeContext } from '@/session/me.ts';
import { DialogHost } from '@/ui/dialog-host.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Toasts } from '@/ui/toasts.tsx';
import { TopBar } from './top-bar.tsx';

export function SignedInShell({ children }: PropsWithChildren): ReactNode {
  const connection = useLiveUpdates();
  return (
    <Loaded query={useSignedInMember()}>
      {(me) => (
        <MeContext value={me}>
          <DialogHost>
            <div className="isolate flex h-dvh flex-col">
              <TopBar connection={connection} />
              <main className="relative min-h-0 flex-1 overflow-y-auto">{children}</main>
            </div>
          </DialogHost>
          <Toasts />
        </MeContext>
      )}
    </Loaded>
  );
}
