import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createClient, isProblem, type Job } from '@claimboard/sdk';
import type { Order, Report } from './agent.ts';

const client = createClient({ session: 'main' });

async function reportAndWait(report: Report): Promise<Order> {
  process.send?.(report);
  const [order] = await once(process, 'message');
  return order as Order;
}

/** Ignores its signal, like an agent that is deep in a model call when its claim ends. */
async function writeDraft({ claim }: Job): Promise<void> {
  const order = await reportAndWait({ outcome: 'claimed' });
  if ('finish' in order) await writeFile(claim.draftPath, order.finish);
}

async function workOn(taskId: string): Promise<Report> {
  try {
    return await client.work(writeDraft, { taskId });
  } catch (error) {
    if (isProblem(error)) return { outcome: error.code };
    throw error;
  }
}

let order = await reportAndWait({ outcome: 'ready' });
while ('claim' in order) order = await reportAndWait(await workOn(order.claim));
