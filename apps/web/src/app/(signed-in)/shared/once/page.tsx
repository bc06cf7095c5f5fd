import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Once keys' };

export { OncePage as default } from '@/shared-data/once/once-page.tsx';
