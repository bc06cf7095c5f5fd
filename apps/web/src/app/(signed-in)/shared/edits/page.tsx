import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Edits' };

export { EditsPage as default } from '@/shared-data/edits/edits-page.tsx';
