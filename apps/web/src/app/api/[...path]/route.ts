import { createHandler, openEngine, readSettings, saveAddress, type Handler } from '@claimboard/api';

export const dynamic = 'force-dynamic';

// Next may load a route's module more than once, and only one engine can own the data folder.
const shared = globalThis as { claimboardHandler?: Promise<Handler> };

async function open(): Promise<Handler> {
  const engine = await openEngine(readSettings());
  saveAddress(engine.settings, `http://127.0.0.1:${process.env.PORT ?? 3000}`);
  // Next waits for open streams before it exits.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, engine.lifecycle.beginShutdown);
  return createHandler(engine);
}

/** The same handler that `claimboard serve` mounts, for running under Next's own server. */
async function handle(request: Request): Promise<Response> {
  shared.claimboardHandler ??= open().catch((error: unknown) => {
    delete shared.claimboardHandler;
    throw error;
  });
  return (await shared.claimboardHandler)(request);
}

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
