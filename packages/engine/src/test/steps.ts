import fc from 'fast-check';
import {
  contentOf,
  memberCommand,
  prepareTask,
  rules,
  setUpFounder,
  type ClaimResult,
  type Command,
  type MemberRow,
  type Rule,
} from '@claimboard/core';

// Random commands over a world so small that they keep meeting: two units, four members, a few keys and paths.

const UNITS = ['u0', 'u1'];
const WORKERS = ['w0', 'w1', 'w2'];

function as<Input, Result>(name: string, rule: Rule<Input, Result>, input: Input, key?: string): Command {
  const unit = name === 'founder' ? null : UNITS[Number(name === 'w2')]!;
  return memberCommand(rule, input, {
    member: { key: name, name, unit } as MemberRow,
    credentialHash: name,
    session: undefined,
    leastRole: 'worker',
    idempotency: key === undefined ? undefined : { key, fingerprint: 'same' },
  });
}

export const setUp: Command[] = [
  setUpFounder('founder', { replace: false }),
  as('founder', rules.createUnit, { name: 'u0' }),
  as('founder', rules.createUnit, { name: 'u1', maxInProgress: 2 }),
  ...WORKERS.map((name) =>
    as('founder', rules.createMember, {
      name,
      role: 'worker',
      unit: UNITS[Number(name === 'w2')],
      secret: { hash: name, seed: '' },
    }),
  ),
];

const sometimes = <Value>(...values: Value[]) =>
  fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });
const verbs = {
  create: 5,
  bulk: 1,
  claim: 6,
  claimById: 2,
  heartbeat: 1,
  write: 2,
  complete: 3,
  release: 2,
  fail: 1,
  reassign: 2,
  update: 1,
  cancel: 2,
  reopen: 2,
  retry: 1,
  comment: 1,
  revoke: 1,
  reinstate: 2,
};

export const step = fc.record({
  verb: fc.oneof(
    ...Object.entries(verbs).map(([verb, weight]) => ({
      arbitrary: fc.constant(verb as keyof typeof verbs),
      weight,
    })),
  ),
  worker: fc.constantFrom(...WORKERS),
  pick: fc.nat(11),
  unit: fc.constantFrom(...UNITS),
  priority: fc.nat(3),
  flag: fc.boolean(),
  key: sometimes('k0', 'k1', 'k2'),
  outputPath: sometimes('a', 'a/b', 'A/B', 'a/c', 'd'),
  assignee: fc.option(fc.constantFrom(...WORKERS), { nil: undefined, freq: 2 }),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

export interface Grant {
  member: string;
  taskId: string;
  tokenHash: string;
  pathKey: string;
}

export function grantIn(result: unknown): Grant[] {
  const claim = result as ClaimResult | undefined;
  if (claim?.outcome !== 'claimed') return [];
  const { id, owner, outputPath } = claim.task;
  return [{ member: owner.name, taskId: id, tokenHash: claim.tokenSeed, pathKey: outputPath.toLowerCase() }];
}

/** Calls under a claim use one of the latest grants, which may have ended. */
export function toCommand(chosen: Step, grants: Grant[], serial: number): Command {
  const { verb, worker, pick, unit, priority, flag, key, outputPath, assignee } = chosen;
  const taskId = `T-${pick + 1}`;
  const reason = 'Because';
  const newTask = (title: string) =>
    prepareTask(
      {
        title,
        unit,
        priority,
        key,
        outputPath,
        replaceOutput: flag,
        assignee: pick < 3 ? assignee : undefined,
      },
      'UTC',
    );
  const claim = {
    leaseSeconds: 1 + pick * 5,
    waitSeconds: 0,
    secret: { hash: `t${serial}`, seed: `t${serial}` },
  };
  const { member, ...held } = grants.at(-1 - (pick % 4)) ?? {
    member: worker,
    taskId,
    tokenHash: 'none',
    pathKey: 'none',
  };
  const content = contentOf(Buffer.from(`Content ${priority}`));
  const found = pick === 0 ? { ...contentOf(Buffer.from(`Found ${priority}`)), size: 7, ageMs: 0 } : null;

  const commands: Record<Step['verb'], () => Command> = {
    create: () => as(worker, rules.createTask, newTask(`Title ${pick}`)),
    bulk: () => as(worker, rules.createTasks, [newTask('Bulk'), newTask(`Bulk ${pick}`), newTask('Bulk')]),
    claim: () => as(pick === 0 ? 'founder' : worker, rules.claimTask, claim, pick > 9 ? key : undefined),
    claimById: () => as(worker, rules.claimTask, { ...claim, taskId }),
    heartbeat: () => as(member, rules.heartbeatTask, held),
    write: () => as(member, rules.writeOutput, { ...held, content, found }),
    complete: () =>
      as(member, rules.completeTask, {
        ...held,
        content: pick < 9 ? content : null,
        draft: null,
        found,
        note: undefined,
      }),
    release: () => as(member, rules.releaseTask, held),
    fail: () => as(member, rules.failTask, held),
    reassign: () => as('founder', rules.reassignTask, { taskId, assignee, reason, tokenHash: null }),
    update: () =>
      as('founder', rules.updateTask, {
        taskId,
        priority,
        title: `Title ${priority}`,
        reason,
        dueAt: pick,
        notBefore: undefined,
        bodyHash: undefined,
      }),
    cancel: () => as('founder', rules.cancelTask, { taskId, reason }),
    reopen: () => as('founder', rules.reopenTask, { taskId, reason, replaceOutput: flag, found }),
    retry: () => as('founder', rules.retryTask, { taskId }),
    comment: () => as(worker, rules.commentOnTask, { taskId, body: 'Noted' }),
    revoke: () => as('founder', rules.revokeMember, { name: 'w1' }),
    reinstate: () => as('founder', rules.issueToken, { name: 'w1', secret: { hash: 'w1', seed: '' } }),
  };
  return commands[verb]();
}
