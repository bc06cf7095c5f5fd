import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Record' };

export { RecordPage as default } from '@/shared-data/records/record-page.tsx';
