import type { ChannelEvent } from '@claimboard/sdk';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { leaveIfSignedOut } from '@/session/browser-session.ts';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: {
      /** Which events can change the query's data. Without it, any event can. */
      changedBy?: (event: ChannelEvent) => boolean;
    };
  }
}

// The SDK does the retrying, and a server on this machine answers even when the browser is offline.
const transport = { retry: false, networkMode: 'always' } as const;

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: leaveIfSignedOut }),
  mutationCache: new MutationCache({ onError: leaveIfSignedOut }),
  defaultOptions: {
    queries: { ...transport, refetchOnWindowFocus: false },
    // A reply may hold a token, which is not to outlive the dialog that shows it.
    mutations: { ...transport, gcTime: 0 },
  },
});
