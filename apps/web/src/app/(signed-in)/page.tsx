import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Board' };

export { BoardPage as default } from '@/board/board-page.tsx';
