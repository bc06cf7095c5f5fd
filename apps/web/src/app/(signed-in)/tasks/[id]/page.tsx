import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { TaskPage } from '@/tasks/page/task-page.tsx';

interface Props {
  params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await params).id };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  return <TaskPage taskId={(await params).id} />;
}
