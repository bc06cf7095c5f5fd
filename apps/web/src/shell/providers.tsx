'use client';

import { QueryClientProvider } from '@tanstack/react-query';
import type { PropsWithChildren, ReactNode } from 'react';
import { queryClient } from '@/data/query-client.ts';

export function Providers({ children }: PropsWithChildren): ReactNode {
  return <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>;
}
