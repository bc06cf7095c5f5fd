import { operations, type Operation, type WriteName } from '@claimboard/contract';
import { memberCommand, sha256, type Command, type Rule, type UnderClaim } from '@claimboard/core';
import { BYTES_PER_WEIGHT } from '../lane/lane.ts';
import type { Call, Services } from '../services.ts';

interface Extras<Result> {
  /** The reply carries a token that only this credential can derive, so no other may repeat the call. */
  grantsToken?: boolean;
  isProvisional?: (result: Result) => boolean;
}

function fingerprint({ name, input, caller }: Call<WriteName>, grantsToken = false): string {
  const { rawBody }: Operation = operations[name];
  const fields: Record<string, unknown> = input;
  const request = rawBody ? { ...fields, [rawBody]: sha256(fields[rawBody] as Uint8Array) } : fields;
  return sha256(JSON.stringify([name, grantsToken && caller.credentialHash, request]));
}

export function commandFor<Input, Result>(
  call: Call<WriteName>,
  rule: Rule<Input, Result>,
  input: Input,
  { grantsToken, isProvisional }: Extras<Result> = {},
): Command<Result> {
  const { caller, idempotencyKey: key } = call;
  return memberCommand(rule, input, {
    member: caller.member,
    credentialHash: caller.credentialHash,
    session: call.input.session,
    leastRole: operations[call.name].role,
    idempotency:
      key === undefined ? undefined : { key, fingerprint: fingerprint(call, grantsToken), isProvisional },
  });
}

/** Runs a rule for a call. `bytes` is about how much the input holds, which bounds the queue and the batch. */
export function submit<Input, Result>(
  { lane }: Services,
  call: Call<WriteName>,
  rule: Rule<Input, Result>,
  input: Input,
  bytes = 0,
): Promise<Result> {
  return lane.submit(commandFor(call, rule, input), 1 + Math.floor(bytes / BYTES_PER_WEIGHT));
}

/** A claim token goes no further than here. */
export function underClaim<Input extends { claimToken?: string }>({
  claimToken,
  ...input
}: Input): UnderClaim<Input> {
  return { ...input, tokenHash: claimToken === undefined ? null : sha256(claimToken) };
}
