import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Locks' };

export { LocksPage as default } from '@/shared-data/locks/locks-page.tsx';
