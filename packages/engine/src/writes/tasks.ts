import { isProblem, operations, readInput, type Input, type Problem } from '@claimboard/contract';
import { prepareTask, readTime, rules, type NewTask } from '@claimboard/core';
import { BYTES_PER_WEIGHT } from '../lane/lane.ts';
import type { Handler, Services } from '../services.ts';
import { submit } from './submit.ts';

function prepare({ settings, folder }: Services, input: Input<'createTask'>): NewTask {
  const task = prepareTask(input, settings.timeZone);
  return task.outputPath === undefined ? task : { ...task, found: folder.inspect(task.outputPath) };
}

function prepareItem(services: Services, item: unknown): NewTask | { problem: Problem } {
  try {
    return prepare(services, readInput(operations.createTask.input, item));
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { problem: error.problem };
  }
}

export const createTask: Handler<'createTask'> = (services, call) =>
  submit(services, call, rules.createTask, prepare(services, call.input), call.input.body?.length);

export const createTasks: Handler<'createTasks'> = (services, call) => {
  const items = call.input.tasks.map((item) => prepareItem(services, item));
  const bytes = items.reduce(
    (sum, item) => sum + BYTES_PER_WEIGHT + ('body' in item ? (item.body?.length ?? 0) : 0),
    0,
  );
  return submit(services, call, rules.createTasks, items, bytes);
};

export const updateTask: Handler<'updateTask'> = (services, call) => {
  const { input } = call;
  const dueAt = readTime('dueAt', input.dueAt, services.settings.timeZone);
  const notBefore = readTime('notBefore', input.notBefore, services.settings.timeZone);
  return submit(services, call, rules.updateTask, { ...input, dueAt, notBefore }, input.body?.length);
};

export const reopenTask: Handler<'reopenTask'> = async (services, call) => {
  const found = services.folder.inspect(await services.taskPaths.of(call.input.taskId));
  return submit(services, call, rules.reopenTask, { ...call.input, found });
};
