export interface Load {
  agents: number;
  seconds: number;
  signal: AbortSignal;
}

export interface Stretch {
  cycles: number;
  perSecond: number;
}

/** Every agent repeats the cycle until time is up. The first error stops them all, and is thrown. */
export async function drive(
  cycle: (agent: number) => Promise<void>,
  { agents, seconds, signal }: Load,
): Promise<Stretch> {
  const errors: unknown[] = [];
  const startedAt = performance.now();
  const endsAt = startedAt + seconds * 1000;
  let cycles = 0;

  const repeat = async (agent: number): Promise<void> => {
    while (performance.now() < endsAt && errors.length === 0 && !signal.aborted) {
      await cycle(agent);
      cycles++;
    }
  };
  await Promise.all(
    Array.from({ length: agents }, (_, agent) => repeat(agent).catch((error: unknown) => errors.push(error))),
  );

  signal.throwIfAborted();
  if (errors.length > 0) throw errors[0];
  // Cycles under way at the deadline are counted, and so is the time that they took.
  return { cycles, perSecond: (cycles * 1000) / (performance.now() - startedAt) };
}
