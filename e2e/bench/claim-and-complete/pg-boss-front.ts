import { Hono } from 'hono';
import { PgBoss } from 'pg-boss';
import { serveFront } from '../front.ts';
import type { SampleTask } from './sample.ts';

// pg-boss is a library, so this process puts it behind HTTP, with no authentication or validation.

const QUEUE = 'tasks';
// Twice its default, so that more commits can share a disk flush.
const POOL_SIZE = 20;

await serveFront(async (connectionString) => {
  const boss = new PgBoss({ connectionString, max: POOL_SIZE }).on('error', console.error);
  await boss.start();
  await boss.createQueue(QUEUE);

  return new Hono()
    .post('/jobs', async (context) => {
      const tasks = await context.req.json<SampleTask[]>();
      // It also fetches by priority and then age, but takes the highest number first.
      const jobs = tasks.map(({ priority, ...data }) => ({ data, priority: -priority }));
      await boss.insert(QUEUE, jobs);
      return context.json({});
    })
    .post('/fetch', async (context) => context.json(await boss.fetch(QUEUE)))
    .post('/jobs/:id/complete', async (context) =>
      context.json(await boss.complete(QUEUE, context.req.param('id'), await context.req.json<object>())),
    );
});
