import { ClaimboardError } from '@claimboard/contract';
import { sha256, type RecordAccess, type UnderClaim, type UnderLease } from '@claimboard/core';

// Tokens go no further than here: the rules get their hashes.

/** A claim token ends with its task's id, so that a lock or a record can be tied to the claim by the token alone. */
const TASK_SUFFIX = /\.(T-\d{1,9})$/;

export function claimTokenFor(secret: string, taskId: string): string {
  return `${secret}.${taskId}`;
}

function claimTokenHash(claimToken: string): string {
  return sha256(claimToken.replace(TASK_SUFFIX, ''));
}

export function underClaim<Input extends { claimToken?: string }>({
  claimToken,
  ...input
}: Input): UnderClaim<Input> {
  return Object.assign(input, { tokenHash: claimToken === undefined ? null : claimTokenHash(claimToken) });
}

/** For a call that names no task. */
function claimOf(claimToken: string | undefined): UnderClaim | null {
  if (claimToken === undefined) return null;
  const taskId = TASK_SUFFIX.exec(claimToken)?.[1];
  if (!taskId) throw new ClaimboardError('stale_claim', 'The claimToken is not that of a claim.');
  return underClaim({ taskId, claimToken });
}

export function underLease<Input extends { token?: string; lockToken?: string }>({
  token,
  lockToken,
  ...input
}: Input): UnderLease<Input> {
  return Object.assign(input, { tokenHash: sha256((token ?? lockToken)!) });
}

export function withClaim<Input extends { claimToken?: string }>({
  claimToken,
  ...input
}: Input): Omit<Input, 'claimToken'> & { claim: UnderClaim | null } {
  return Object.assign(input, { claim: claimOf(claimToken) });
}

type RecordTokens = { lockToken?: string; otherLockTokens?: string[]; claimToken?: string };

export function withRecordAccess<Input extends RecordTokens>({
  lockToken,
  otherLockTokens = [],
  claimToken,
  ...input
}: Input): Omit<Input, keyof RecordTokens> & Omit<RecordAccess, 'key'> {
  const lockTokenHashes = (lockToken === undefined ? otherLockTokens : [lockToken, ...otherLockTokens]).map(
    (token) => sha256(token),
  );
  return Object.assign(input, { lockTokenHashes, claim: claimOf(claimToken) });
}
