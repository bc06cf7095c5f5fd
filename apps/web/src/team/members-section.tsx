import type { Member } from '@claimboard/sdk';
import { Ban, KeyRound, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMembers } from '@/data/queries.ts';
import { useHasRole, useMe } from '@/session/me.ts';
import { Badge } from '@/ui/badge.tsx';
import { Button, IconButton } from '@/ui/button.tsx';
import { useShowDialog } from '@/ui/dialog-host.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Section } from '@/ui/section.tsx';
import { AddMemberDialog, ReplaceTokenDialog, RevokeDialog } from './member-dialogs.tsx';
import { TeamRow } from './team-row.tsx';

function MemberActions({ member }: { member: Member }): ReactNode {
  const showDialog = useShowDialog();
  return (
    <>
      <IconButton
        label={`New token for ${member.name}`}
        icon={KeyRound}
        onClick={() => showDialog(<ReplaceTokenDialog member={member} />)}
      />
      {!member.revokedAt && (
        <IconButton
          label={`Revoke ${member.name}`}
          icon={Ban}
          onClick={() => showDialog(<RevokeDialog member={member} />)}
        />
      )}
    </>
  );
}

function MemberRow({ member }: { member: Member }): ReactNode {
  const isMe = useMe().name === member.name;
  // Replacing one's own token would end this session before the new token could be shown.
  const canAdminister = useHasRole('admin') && !isMe;
  return (
    <TeamRow
      heading={
        <>
          <span className="truncate font-medium">{member.name}</span>
          {isMe && <Badge tone="accent">You</Badge>}
          {member.revokedAt && <Badge tone="bad">Revoked</Badge>}
        </>
      }
      actions={canAdminister && <MemberActions member={member} />}
    >
      <span className="capitalize">{member.role}</span>
      {member.unit && ` in ${member.unit}`}
    </TeamRow>
  );
}

export function MembersSection(): ReactNode {
  const isAdmin = useHasRole('admin');
  const showDialog = useShowDialog();
  return (
    <Section
      title="Members"
      action={
        isAdmin && (
          <Button icon={Plus} onClick={() => showDialog(<AddMemberDialog />)}>
            Add member
          </Button>
        )
      }
    >
      <Loaded query={useMembers()}>
        {(members) => (
          <ul className="divide-y panel">
            {members.map((member) => (
              <MemberRow key={member.name} member={member} />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
