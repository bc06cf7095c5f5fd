import { limits, type Comment, type Input, type Reply } from '@claimboard/contract';
import type { Rule, Tx } from '../commands/command.ts';
import { emitForTask, nextRevision } from '../history/events.ts';
import { latestComments } from '../state/queries.ts';
import type { CommentRow, TaskRow } from '../state/rows.ts';
import { isoTime } from '../text/time.ts';
import { requireTask, taskNeeds } from './require-task.ts';
import { touchTask } from './save-task.ts';

export function presentComment({ id, author, session, body, at }: CommentRow): Comment {
  return { id, author, session, body, at: isoTime(at) };
}

export function commentsOn(tx: Tx, task: TaskRow): Comment[] {
  if (task.comments === 0) return [];
  return tx.state
    .firstWithin(latestComments, [task.id], limits.commentsWithTask, ({ body }) => body.length)
    .reverse()
    .map(presentComment);
}

export const commentOnTask: Rule<Input<'commentOnTask'>, Reply<'commentOnTask'>> = {
  needs: taskNeeds,
  run(tx, { taskId, body }) {
    const task = requireTask(tx, taskId);
    const comment = {
      id: nextRevision(tx),
      taskId: task.id,
      author: tx.actor,
      session: tx.session,
      body,
      at: tx.now,
    };
    emitForTask(tx, 'task.commented', task, { commentId: comment.id });
    touchTask(tx, task, { comments: task.comments + 1 });
    return { comment: presentComment(tx.state.put('Comment', comment)) };
  },
};
