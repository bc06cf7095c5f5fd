import { formatTaskId, type Input, type Reply } from '@claimboard/contract';
import {
  contentOf,
  foldName,
  foundContent,
  requireDetection,
  rules,
  type Completion,
  type FoundFile,
} from '@claimboard/core';
import { inspectFile } from '../outputs/inspect-file.ts';
import { readThroughRules } from '../reads/through-rules.ts';
import type { Handler, Services } from '../services.ts';
import { submit } from './submit.ts';
import { underClaim } from './tokens.ts';

/** Looks at the task's file, runs the write, and holds the reply back until the file is right. */
async function atOutputPath<Result>(
  { taskPaths, folder, publisher }: Services,
  taskId: string,
  write: (disk: { pathKey: string; found: FoundFile }, path: string) => Promise<Result>,
): Promise<Result> {
  const path = await taskPaths.of(taskId);
  const pathKey = foldName(path);
  const { mark } = publisher;
  const reply = await write({ pathKey, found: folder.inspect(path) }, path);
  await publisher.confirm(pathKey, mark);
  return reply;
}

export const writeOutput: Handler<'writeOutput'> = (services, call) =>
  atOutputPath(services, call.input.taskId, (disk) => {
    const content = contentOf(call.input.content);
    const request = Object.assign(underClaim(call.input), disk, { content });
    return submit(services, call, rules.writeOutput, request);
  });

/** Gathers what a completion may take from the disk, and clears its draft away afterwards. */
export function completing<Result extends { completion: Reply<'completeTask'> }>(
  services: Services,
  input: Input<'completeTask'>,
  complete: (request: Completion) => Promise<Result>,
): Promise<Result> {
  return atOutputPath(services, input.taskId, async (disk, path) => {
    const { taskId, tokenHash, content: text, note, ignoreDraft } = underClaim(input);
    const content = text === undefined ? null : contentOf(Buffer.from(text));
    const draftPath =
      content || ignoreDraft || !tokenHash ? null : services.drafts.pathFor(taskId, tokenHash, path);
    const draft = draftPath === null ? null : inspectFile(draftPath);

    const result = await complete({ taskId, tokenHash, note, content, draft, ...disk });
    const { outputUsed, task } = result.completion;
    // A draft is removed only once its very bytes are the output.
    const isPublished = outputUsed && foundContent(draft)?.sha256 === task.output?.sha256;
    if (draftPath && isPublished) services.drafts.remove(draftPath);
    return result;
  });
}

export const completeTask: Handler<'completeTask'> = async (services, call) => {
  const { completion } = await completing(services, call.input, async (request) => ({
    completion: await submit(services, call, rules.completeTask, request),
  }));
  return completion;
};

export const adoptWrite: Handler<'adoptWrite'> = async (services, call) => {
  const { taskId } = await readThroughRules(services, (tx) => requireDetection(tx, call.input.duplicateId));
  return atOutputPath(services, formatTaskId(taskId), ({ found }) =>
    submit(services, call, rules.adoptWrite, { ...call.input, found }),
  );
};
