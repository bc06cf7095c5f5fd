import type { Methods } from '../methods.ts';

/** A claim, a lock, a once key or a batch that the running code is inside of. */
export interface Grant {
  kind: 'claim' | 'lock' | 'once' | 'edits';
  token: string;
  fence: number;
  leaseSeconds: number;
}

interface Frame {
  client: Methods;
  grant: Grant;
  /** Work that was started inside and outlives it no longer holds it. */
  isOver: boolean;
}

// Absent in browsers, where tokens are passed by hand.
const hooks = typeof process === 'undefined' ? undefined : process.getBuiltinModule?.('node:async_hooks');
const frames = hooks && new hooks.AsyncLocalStorage<Frame[]>();

export async function inside<Result>(
  client: Methods,
  grant: Grant,
  run: () => Result | Promise<Result>,
): Promise<Result> {
  const frame = { client, grant, isOver: false };
  const outer = frames?.getStore()?.filter(({ isOver }) => !isOver) ?? [];
  try {
    return await (frames ? frames.run([frame, ...outer], run) : run());
  } finally {
    frame.isOver = true;
  }
}

/** What this client holds around the running code, innermost first. Undefined where that cannot be known. */
export function heldAround(client: Methods): Grant[] | undefined {
  if (!frames) return undefined;
  return (frames.getStore() ?? [])
    .filter((frame) => frame.client === client && !frame.isOver)
    .map(({ grant }) => grant);
}

export function claimTokenAround(client: Methods): string | undefined {
  return heldAround(client)?.find(({ kind }) => kind === 'claim')?.token;
}
