import { twoColleagues, type Company } from '../company.ts';
import { allEnded } from '../repeat.ts';
import { queueHead } from './queue-head.ts';
import { workOnTask } from './work.ts';

/** Two agents claim one task by its id at the same moment. One wins, and the other is told who. */
export async function race(company: Company): Promise<void> {
  const rivals = twoColleagues(company);
  const task = rivals && (await queueHead(rivals[0]));
  if (!task) return;
  const options = { taskId: task.id, session: 'cron:inbox', signal: company.signal };
  await allEnded(rivals.map((rival) => workOnTask(rival, options)));
}
