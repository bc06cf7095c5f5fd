import { isRecord, operations, type WriteName } from '@claimboard/contract';
import { memberCommand, sha256, VerdictNeeded, type LongRule, type Verdict } from '@claimboard/core';
import { unavailable } from '../errors.ts';
import { weightOf } from '../lane/weight.ts';
import type { Call, Services } from '../services.ts';

interface Extras {
  /** The reply carries a token that only this credential can derive, so no other may repeat the call. */
  grantsToken?: boolean;
  /** A caller that has disconnected by the time that its turn comes is granted nothing. */
  gone?: AbortSignal;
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

export function fingerprint({ name, input, caller }: Call<WriteName>, grantsToken = false): string {
  return sha256(canonical([name, grantsToken && caller.credentialHash, input]));
}

export async function submit<Input, Result>(
  { lane }: Services,
  call: Call<WriteName>,
  rule: LongRule<Input, Result>,
  input: Input,
  { grantsToken, gone }: Extras = {},
): Promise<Result> {
  const { caller, idempotencyKey: key, isKeyPermanent: isPermanent } = call;
  let verdict: Verdict | undefined;
  const { needs, run } = memberCommand(rule, input, {
    member: caller.member,
    credentialHash: caller.credentialHash,
    session: call.input.session,
    leastRole: operations[call.name].role,
    idempotency:
      key === undefined
        ? undefined
        : { key, isPermanent, fingerprint: isPermanent ? call.name : fingerprint(call, grantsToken) },
  });
  const runUnlessGone: typeof run = (tx) => {
    if (gone?.aborted) throw unavailable('The caller has disconnected.');
    return run({ verdict, ...tx });
  };
  for (;;) {
    try {
      return await lane.submit({ needs, run: runUnlessGone }, weightOf(input));
    } catch (error) {
      if (!(error instanceof VerdictNeeded)) throw error;
      verdict = await (await import('../outputs/schema-check.ts')).judge(error);
    }
  }
}
