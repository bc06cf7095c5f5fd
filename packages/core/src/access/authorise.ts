import { ClaimboardError, hasRole, type Role } from '@claimboard/contract';
import type { CredentialRow, MemberRow } from '../state/rows.ts';

export function requireSignedIn(
  credential: CredentialRow | null,
  member: MemberRow | null,
  now: number,
): MemberRow {
  // A link is only good for being exchanged for a session.
  if (
    !credential ||
    credential.kind === 'link' ||
    credential.expiresAt <= now ||
    member?.revokedAt !== null
  ) {
    throw new ClaimboardError('unauthenticated', 'The token is unknown, expired or revoked.', {
      next: 'Stop, and ask an admin for a valid token.',
    });
  }
  return member;
}

export function requireRole(member: MemberRow, least: Role): void {
  if (!hasRole(member.role, least)) {
    throw new ClaimboardError(
      'forbidden',
      `This needs the role ${least}; ${member.name} has the role ${member.role}.`,
    );
  }
}
