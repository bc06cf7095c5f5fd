import type { PropsWithChildren, ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { useShowDialog } from '@/ui/dialog-host.tsx';

export function DialogButton({ dialog, children }: PropsWithChildren<{ dialog: ReactNode }>): ReactNode {
  const showDialog = useShowDialog();
  return <Button onClick={() => showDialog(dialog)}>{children}</Button>;
}
