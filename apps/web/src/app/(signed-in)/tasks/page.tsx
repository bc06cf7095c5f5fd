import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Tasks' };

export { TaskListPage as default } from '@/tasks/list/task-list-page.tsx';
