import { formatTaskId, type Detection } from '@claimboard/contract';
import type { Tx } from '../commands/command.ts';
import { emitForTask, nextRevision } from '../history/events.ts';
import type { DetectionRow, TaskRow } from '../state/rows.ts';
import { isoTime } from '../text/time.ts';

interface Sighting {
  kind: Detection['kind'];
  /** Sightings of one kind on one task are repeats, unless they concern different attempts. */
  attempt?: number;
  explanation: string;
  needsPerson?: boolean;
}

/** Records a detection, or counts a repeat. Returns its id, for the event that must follow. */
export function detect(
  tx: Tx,
  task: TaskRow,
  { kind, attempt = 0, explanation, needsPerson }: Sighting,
): number {
  const signature = `${kind}:${task.id}:${attempt}`;
  const earlier = tx.state.get('Detection', signature);
  return tx.state.put('Detection', {
    signature,
    id: earlier?.id ?? nextRevision(tx),
    kind,
    status: needsPerson ? 'open' : (earlier?.status ?? 'prevented'),
    taskId: task.id,
    path: task.outputPath,
    member: tx.actor,
    explanation,
    count: (earlier?.count ?? 0) + 1,
    firstAt: earlier?.firstAt ?? tx.now,
    lastAt: tx.now,
  }).id;
}

export function recordSecondClaim(tx: Tx, task: TaskRow): void {
  const when =
    task.holder === null ? `after ${task.completedBy} had done it` : `while ${task.holder} held it`;
  const explanation = `${tx.actor} tried to claim ${formatTaskId(task.id)} ${when}.`;
  const detectionId = detect(tx, task, { kind: 'second_claim', attempt: task.attempt, explanation });
  emitForTask(tx, 'duplicate.claim_refused', task, { detectionId });
}

export function presentDetection(row: DetectionRow): Detection {
  const { id, kind, status, member, explanation, count } = row;
  return {
    id,
    kind,
    stage: kind === 'refused_write' ? 'at_write' : 'before_work',
    status,
    taskIds: [formatTaskId(row.taskId)],
    paths: [row.path],
    member,
    explanation,
    count,
    firstAt: isoTime(row.firstAt),
    lastAt: isoTime(row.lastAt),
  };
}
