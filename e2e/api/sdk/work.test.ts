import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import type { Handler } from '@claimboard/sdk';
import { sharingServer } from '../../support/fixtures.ts';
import { eventTypesOf } from '../../support/history.ts';
import { fileOf, keptAside, textOf } from '../../support/outputs.ts';
import { untilHeard } from '../../support/waiting.ts';

const it = sharingServer();

const BINARY = Buffer.from([0x89, 0x50, 0x00, 0xff]);
const LATE_WORK = [
  ['text', 'Late work.'],
  ['bytes', Buffer.from('Late work.')],
] as const;

async function untilAborted(signal: AbortSignal): Promise<unknown> {
  if (!signal.aborted) await once(signal, 'abort');
  return signal.reason;
}

it.for<[string, Handler, Buffer]>([
  ['the text that it returns', () => '报告', Buffer.from('报告')],
  ['the bytes that it returns', () => BINARY, BINARY],
  [
    'the bytes that it returns, not a draft that it left',
    ({ claim }) => {
      writeFileSync(claim.draftPath, 'Rough notes.');
      return BINARY;
    },
    BINARY,
  ],
  ['the draft that it wrote', ({ claim }) => writeFileSync(claim.draftPath, BINARY), BINARY],
  ['what it wrote with `write`', ({ write }) => write('报告').then(() => undefined), Buffer.from('报告')],
])('completes with a handler and %s', async ([, handler, bytes], { server, team }) => {
  const task = await team.issue();

  expect(await team.worker.work(handler)).toMatchObject({ outcome: 'completed', outputUsed: true });
  expect(readFileSync(fileOf(server, task))).toEqual(bytes);
});

it('keeps a 1 s lease alive through a handler that runs for three', async ({ team }) => {
  const { id } = await team.issue();

  const result = await team.worker.work(({ signal }) => sleep(3200, 'The report.', { signal }), {
    leaseSeconds: 1,
  });

  expect(result).toMatchObject({ outcome: 'completed', task: { attempt: 1 } });
  // A lapsed claim that nobody took would revive, and end the same way.
  expect(await eventTypesOf(team.founder, id)).not.toContain('task.lapsed');
});

it.for(LATE_WORK)(
  'aborts the signal when the task is reassigned, and keeps late %s aside',
  async ([, late], { server, team }) => {
    const task = await team.issue();
    let reason: unknown;

    const result = await team.worker.work(
      async ({ signal }) => {
        await team.handOver(task.id);
        reason = await untilAborted(signal);
        return late;
      },
      { leaseSeconds: 1 },
    );

    expect(reason).toMatchObject({ code: 'stale_claim' });
    expect(result).toMatchObject({ outcome: 'lost', error: { code: 'stale_claim' } });
    expect(textOf(server, task)).toBeNull();
    expect(await keptAside(server, task.id)).toEqual(['Late work.']);
  },
);

it('reports a loss, and no failure, when the handler throws because its member was revoked', async ({
  team,
}) => {
  await team.issue();

  const result = await team.rival.work(
    async ({ signal }) => {
      await team.founder.revokeMember({ name: team.rival.name });
      throw await untilAborted(signal);
    },
    { leaseSeconds: 1 },
  );

  expect(result).toMatchObject({ outcome: 'lost', error: { code: 'unauthenticated' } });
});

it.for(LATE_WORK)(
  'treats already_done as a success, and says that its %s went unused',
  async ([, late], { server, team }) => {
    const task = await team.issue();

    const result = await team.worker.work(async () => {
      await team.rival.completeTask({ ...(await team.handOver(task.id)).held, content: 'Current work.' });
      return late;
    });

    expect(result).toMatchObject({ outcome: 'already_done', outputUsed: false });
    expect(textOf(server, task)).toBe('Current work.');
    expect(await keptAside(server, task.id)).toEqual(['Late work.']);
  },
);

it('does not run the handler for an empty queue, or for a task that is done', async ({ team }) => {
  const { held } = await team.start();
  await team.worker.completeTask({ ...held, content: 'The report.' });
  const handler = vi.fn<Handler>();

  expect(await team.rival.work(handler)).toEqual({ outcome: 'empty' });
  expect(await team.rival.work(handler, { taskId: held.taskId })).toMatchObject({ outcome: 'already_done' });
  expect(handler).not.toHaveBeenCalled();
});

it.for<[string, Handler, string]>([
  ['throws', () => Promise.reject(new Error('The model refused.\0')), 'The model refused.'],
  ['throws a plain object', () => Promise.reject({ status: 429 }), '{"status":429}'],
  ['throws what has no text', () => Promise.reject({ tokens: 1n }), 'cannot be shown'],
  ['returns nothing', () => undefined, 'no output'],
  ['returns empty text', () => '', 'empty'],
  ['returns no bytes', () => new Uint8Array(), 'empty'],
  ['returns an object', (() => ({ total: 3 })) as unknown as Handler, 'must be text'],
])('fails the task, with the reason, when the handler %s', async ([, handler, reason], { team }) => {
  const { id: taskId } = await team.issue();

  const result = await team.worker.work(handler);

  expect(result).toMatchObject({ outcome: 'failed', task: { status: 'pending', waitingOn: 'backoff' } });
  expect((await team.founder.getTask({ taskId })).attempts).toMatchObject([
    { outcome: 'failed', note: expect.stringContaining(reason) },
  ]);
});

it('releases the task when it is stopped, and does not publish half of the work', async ({
  server,
  team,
}) => {
  const task = await team.issue();
  const stop = new AbortController();

  const result = await team.worker.work(
    async ({ signal }) => {
      stop.abort();
      await untilAborted(signal);
      return 'Half of the';
    },
    { signal: stop.signal },
  );

  expect(result).toMatchObject({ outcome: 'released', task: { status: 'pending', waitingOn: null } });
  expect(textOf(server, task)).toBeNull();
});

it('stops waiting for work when it is stopped', async ({ team }) => {
  const stop = new AbortController();
  const working = team.worker.work(() => 'The report.', { waitSeconds: 60, signal: stop.signal });
  await untilHeard(team.worker);

  stop.abort();

  expect(await working).toEqual({ outcome: 'empty' });
});
