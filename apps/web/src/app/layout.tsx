import type { Metadata } from 'next';
import type { PropsWithChildren, ReactNode } from 'react';
import { Providers } from '@/shell/providers.tsx';
import './theme.css';

export const metadata: Metadata = {
  title: { default: 'Claimboard', template: '%s · Claimboard' },
  description: 'Which task, which single owner, which attempt.',
};

export default function RootLayout({ children }: PropsWithChildren): ReactNode {
  return (
    <html lang="en">
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
