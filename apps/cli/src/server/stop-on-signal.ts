const SHUTDOWN_LIMIT_MS = 4500;

/** Stops cleanly on Ctrl-C or SIGTERM, even one that comes during the start. */
export function stopOnSignal(starting: Promise<{ stop: () => Promise<void> }>): void {
  let isStopping = false;
  const stop = (): void => {
    // Under npm one Ctrl-C arrives twice.
    if (isStopping) return;
    isStopping = true;
    // Leaving early is safe: what was acknowledged is already durable.
    setTimeout(() => process.exit(1), SHUTDOWN_LIMIT_MS);
    starting
      .then((running) => running.stop())
      .then(
        () => process.exit(0),
        (error: unknown) => {
          console.error(error);
          process.exit(1);
        },
      );
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
}
