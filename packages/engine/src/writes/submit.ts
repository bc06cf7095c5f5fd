import { isRecord, operations, type WriteName } from '@claimboard/contract';
import { memberCommand, sha256, type Command, type Rule, type UnderClaim } from '@claimboard/core';
import { weightOf } from '../lane/weight.ts';
import type { Call, Services } from '../services.ts';

interface Extras<Result> {
  /** The reply carries a token that only this credential can derive, so no other may repeat the call. */
  grantsToken?: boolean;
  isProvisional?: (result: Result) => boolean;
}

/** Equal for equal input, whatever the order of its keys. */
function canonical(value: unknown): string {
  if (value instanceof Uint8Array) return sha256(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)
    .join()}}`;
}

function fingerprint({ name, input, caller }: Call<WriteName>, grantsToken = false): string {
  return sha256(canonical([name, grantsToken && caller.credentialHash, input]));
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

export function submit<Input, Result>(
  { lane }: Services,
  call: Call<WriteName>,
  rule: Rule<Input, Result>,
  input: Input,
  extras?: Extras<Result>,
): Promise<Result> {
  return lane.submit(commandFor(call, rule, input, extras), weightOf(input));
}

/** A claim token goes no further than here. */
export function underClaim<Input extends { claimToken?: string }>({
  claimToken,
  ...input
}: Input): UnderClaim<Input> {
  return { ...input, tokenHash: claimToken === undefined ? null : sha256(claimToken) };
}
