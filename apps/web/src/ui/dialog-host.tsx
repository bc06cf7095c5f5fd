import { Dialog } from '@base-ui/react/dialog';
import { usePathname } from 'next/navigation';
import { createContext, use, useState, type PropsWithChildren, type ReactNode } from 'react';

type ShowDialog = (dialog: ReactNode) => void;

const ShowDialogContext = createContext<ShowDialog>(() => {
  throw new Error('A dialog needs a DialogHost above it.');
});

/** Shows a dialog, or with null closes it. Its props stay as they were at that moment. */
export function useShowDialog(): ShowDialog {
  return use(ShowDialogContext);
}

/** Holds the open dialog above the page, where it outlives the card or button that opened it. */
export function DialogHost({ children }: PropsWithChildren): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>(null);
  const pathname = usePathname();
  const [lastPathname, setLastPathname] = useState(pathname);
  if (pathname !== lastPathname) {
    setLastPathname(pathname);
    setDialog(null);
  }

  return (
    <ShowDialogContext value={setDialog}>
      {children}
      {dialog && (
        // A stray click beside the dialog must not throw away what was typed.
        <Dialog.Root open onOpenChange={() => setDialog(null)} disablePointerDismissal>
          {dialog}
        </Dialog.Root>
      )}
    </ShowDialogContext>
  );
}
