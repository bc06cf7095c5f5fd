import { fork } from 'node:child_process';
import { once } from 'node:events';
import { serve } from '@hono/node-server';
import type { Hono } from 'hono';
import type { Defer } from './cleanup.ts';

// A front serves a peer that is only a library over HTTP, in a process of its own as Claimboard has.

const HOST = '127.0.0.1';
const START_LIMIT_MS = 60_000;

/** Runs a module that calls `serveFront`, and resolves with the address that it listens at. */
export async function startFront(module: URL, storeUrl: string, defer: Defer): Promise<string> {
  const child = fork(module, { env: { ...process.env, STORE_URL: storeUrl } });
  const exited = once(child, 'exit');
  defer(async () => {
    child.kill('SIGKILL');
    await exited;
  });

  const [port] = await Promise.race([
    once(child, 'message', { signal: AbortSignal.timeout(START_LIMIT_MS) }),
    exited.then(() => Promise.reject(new Error(`${module.pathname} exited before it was ready.`))),
  ]);
  return `http://${HOST}:${port}`;
}

export async function serveFront(createApp: (storeUrl: string) => Promise<Hono>): Promise<void> {
  process.on('disconnect', () => process.exit());
  const { fetch } = await createApp(process.env.STORE_URL!);
  const serverOptions = { keepAliveTimeout: 75_000 };
  serve({ fetch, hostname: HOST, port: 0, serverOptions }, ({ port }) => process.send?.(port));
}
