import type { Input, Reply, WriteName } from '@claimboard/contract';
import { rules, type MemberWithSeed, type Rule, type Secret } from '@claimboard/core';
import { newToken } from '../access/secrets.ts';
import { runDrill } from '../drill/run-drill.ts';
import type { Call, Handler, Services } from '../services.ts';
import { importTasks } from '../transfer/import-tasks.ts';
import { claimTask, completeAndClaim } from './claim-task.ts';
import { acceptOutput, checkOutputs, restoreOutput } from './file-decisions.ts';
import { adoptWrite, completeTask, writeOutput } from './outputs.ts';
import { policyWrites } from './policy.ts';
import { acquireLock, beginOnce, releaseLock, takeEdits } from './shared-data.ts';
import { submit } from './submit.ts';
import { underClaim, underLease, withClaim, withRecordAccess } from './tokens.ts';
import { acceptTask, createTask, createTasks, reopenTask, updateTask } from './tasks.ts';
import { createWebhook, testWebhook } from './webhooks.ts';

type GrantingName = 'createMember' | 'issueToken';

async function grantMemberToken<Name extends GrantingName>(
  services: Services,
  call: Call<Name>,
  rule: Rule<Input<Name> & { secret: Secret }, MemberWithSeed>,
): Promise<Reply<GrantingName>> {
  const { secret, tokenFor } = newToken('member', call.caller.secret);
  const request = { ...call.input, secret };
  const { member, tokenSeed } = await submit(services, call, rule, request, { grantsToken: true });
  return { member, token: tokenFor(tokenSeed).token };
}

/** Each write is its rule, with whatever must happen outside the lane before and after it. */
export const writes: { [Name in WriteName]: Handler<Name> } = {
  ...policyWrites,
  createTask,
  createTasks,
  importTasks,
  updateTask,
  reopenTask,
  acceptTask,
  claimTask,
  writeOutput,
  completeTask,
  completeAndClaim,
  adoptWrite,
  checkOutputs,
  restoreOutput,
  acceptOutput,
  acquireLock,
  beginOnce,
  takeEdits,
  runDrill,
  createWebhook,
  testWebhook,
  updateWebhook: (services, call) => submit(services, call, rules.updateWebhook, call.input),
  deleteWebhook: (services, call) => submit(services, call, rules.deleteWebhook, call.input),
  reassignTask: (services, call) => submit(services, call, rules.reassignTask, underClaim(call.input)),
  heartbeatTask: (services, call) => submit(services, call, rules.heartbeatTask, underClaim(call.input)),
  releaseTask: (services, call) => submit(services, call, rules.releaseTask, underClaim(call.input)),
  failTask: (services, call) => submit(services, call, rules.failTask, underClaim(call.input)),
  askQuestion: (services, call) => submit(services, call, rules.askQuestion, underClaim(call.input)),
  answerQuestion: (services, call) => submit(services, call, rules.answerQuestion, call.input),
  sendBackTask: (services, call) => submit(services, call, rules.sendBackTask, call.input),
  cancelTask: (services, call) => submit(services, call, rules.cancelTask, call.input),
  retryTask: (services, call) => submit(services, call, rules.retryTask, call.input),
  commentOnTask: (services, call) => submit(services, call, rules.commentOnTask, call.input),
  keepOne: (services, call) => submit(services, call, rules.keepOne, call.input),
  markDifferent: (services, call) => submit(services, call, rules.markDifferent, call.input),
  createUnit: (services, call) => submit(services, call, rules.createUnit, call.input),
  updateUnit: (services, call) => submit(services, call, rules.updateUnit, call.input),
  revokeMember: (services, call) => submit(services, call, rules.revokeMember, call.input),
  heartbeatLock: (services, call) => submit(services, call, rules.heartbeatLock, underLease(call.input)),
  releaseLock,
  heartbeatOnce: (services, call) => submit(services, call, rules.heartbeatOnce, underLease(call.input)),
  finishOnce: (services, call) => submit(services, call, rules.finishOnce, underLease(call.input)),
  failOnce: (services, call) => submit(services, call, rules.failOnce, underLease(call.input)),
  heartbeatEdits: (services, call) => submit(services, call, rules.heartbeatEdits, underLease(call.input)),
  finishEdits: (services, call) => submit(services, call, rules.finishEdits, underLease(call.input)),
  failEdits: (services, call) => submit(services, call, rules.failEdits, underLease(call.input)),
  putRecord: (services, call) => submit(services, call, rules.putRecord, withRecordAccess(call.input)),
  patchRecord: (services, call) => submit(services, call, rules.patchRecord, withRecordAccess(call.input)),
  deleteRecord: (services, call) => submit(services, call, rules.deleteRecord, withRecordAccess(call.input)),
  breakLock: (services, call) => submit(services, call, rules.breakLock, call.input),
  forgetOnce: (services, call) => submit(services, call, rules.forgetOnce, call.input),
  submitEdit: (services, call) => submit(services, call, rules.submitEdit, withClaim(call.input)),
  retryEdits: (services, call) => submit(services, call, rules.retryEdits, call.input),
  discardEdit: (services, call) => submit(services, call, rules.discardEdit, call.input),
  createMember: (services, call) => grantMemberToken(services, call, rules.createMember),
  issueToken: (services, call) => grantMemberToken(services, call, rules.issueToken),
};
