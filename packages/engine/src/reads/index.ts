import type { ReadName } from '@claimboard/contract';
import { streamEvents } from '../history/stream.ts';
import type { Handler } from '../services.ts';
import { getBoard } from './board.ts';
import { listDuplicates, listEvents } from './history.ts';
import { listTasks } from './list-tasks.ts';
import { getMe, listMembers, listUnits } from './organisation.ts';
import { getTask, listComments, readContent, readOutput } from './task.ts';

export const reads: { [Name in ReadName]: Handler<Name> } = {
  listTasks,
  getBoard,
  getTask,
  listComments,
  readOutput,
  readContent,
  listEvents,
  streamEvents,
  listDuplicates,
  listUnits,
  listMembers,
  getMe,
};
