import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Records' };

export { RecordsPage as default } from '@/shared-data/records/records-page.tsx';
