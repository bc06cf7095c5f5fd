import type { OnceKey } from '@claimboard/sdk';
import type { ReactNode } from 'react';
import { useHasRole } from '@/session/me.ts';
import { LeaseCountdown } from '@/tasks/lease-countdown.tsx';
import { useTimeUntil } from '@/time/clock.ts';
import { formatSpan } from '@/time/format.ts';
import { Badge } from '@/ui/badge.tsx';
import { Cell, Row, Table } from '@/ui/table.tsx';
import { DialogButton } from '../dialog-button.tsx';
import { LeaseEnding } from '../lease-ending.tsx';
import { MemberLabel } from '../member-label.tsx';
import { ResourceNames } from '../resource-names.tsx';
import { ForgetDialog, ResultDialog } from './once-dialogs.tsx';
import { ONCE_STATES } from './states.ts';

const COLUMNS = {
  Key: '',
  State: 'w-22',
  'Run by': 'w-48',
  Attempt: 'w-18',
  Skips: 'w-16',
  'Latest run': 'w-52',
  Result: 'w-22',
};

function Expiry({ at }: { at: string }): ReactNode {
  const words = useTimeUntil(at, (until) => (until > 0 ? `Forgotten in ${formatSpan(until)}` : 'Expired'));
  return <p className="mt-1 text-xs text-muted">{words}</p>;
}

function OnceRow({ once, canForget }: { once: OnceKey; canForget: boolean }): ReactNode {
  const { label, tone } = ONCE_STATES[once.state];
  const { run } = once;
  const isRunning = once.state === 'running';
  return (
    <Row>
      <Cell>
        <ResourceNames names={[once.key]} />
      </Cell>
      <Cell>
        <Badge tone={tone}>{label}</Badge>
      </Cell>
      <Cell>
        <MemberLabel name={run.holder} session={run.session} />
      </Cell>
      <Cell label="attempt">{once.attempt}</Cell>
      <Cell label="skips">{once.skips}</Cell>
      <Cell isWide>
        {isRunning ? <LeaseCountdown lease={run} /> : <LeaseEnding lease={run} />}
        {once.expiresAt && <Expiry at={once.expiresAt} />}
      </Cell>
      <Cell>{!isRunning && <DialogButton dialog={<ResultDialog once={once} />}>Result</DialogButton>}</Cell>
      {canForget && (
        <Cell>
          <DialogButton dialog={<ForgetDialog once={once} />}>Forget</DialogButton>
        </Cell>
      )}
    </Row>
  );
}

export function OnceTable({ keys }: { keys: OnceKey[] }): ReactNode {
  const isAdmin = useHasRole('admin');
  return (
    <Table columns={COLUMNS} hasActions={isAdmin}>
      {keys.map((once) => (
        <OnceRow key={once.key} once={once} canForget={isAdmin} />
      ))}
    </Table>
  );
}
