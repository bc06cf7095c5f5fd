import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Team' };

export { TeamPage as default } from '@/team/team-page.tsx';
