import type { OnceKey } from '@claimboard/sdk';
import type { ReactNode } from 'react';
import { api } from '@/data/api.ts';
import { DialogFooter, DialogFrame } from '@/ui/dialog.tsx';
import { JsonText } from '@/ui/json-text.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Notice } from '@/ui/notice.tsx';
import { Placeholder } from '@/ui/section.tsx';
import { ReasonDialog } from '../reason-dialog.tsx';
import { useOnce } from './queries.ts';

export function ResultDialog({ once: { key } }: { once: OnceKey }): ReactNode {
  return (
    <DialogFrame title="Result" description={key}>
      <Loaded query={useOnce(key)}>
        {({ result }) =>
          result === undefined ? (
            <Placeholder>The latest run left no result.</Placeholder>
          ) : (
            <div className="rounded-md bg-sunken p-3">
              <JsonText value={result} />
            </div>
          )
        }
      </Loaded>
      <DialogFooter />
    </DialogFrame>
  );
}

export function ForgetDialog({ once: { key, state, run } }: { once: OnceKey }): ReactNode {
  return (
    <ReasonDialog title="Forget key" description={key} send={(reason) => api().forgetOnce({ key, reason })}>
      <Notice tone="warn">
        The next caller does this work again.
        {state === 'running' && ` The run of ${run.holder} ends at once.`}
      </Notice>
    </ReasonDialog>
  );
}
