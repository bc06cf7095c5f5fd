/** Lets one waiter sleep until it is rung, its time is up, or a signal aborts. */
export class Bell {
  #wake: (() => void) | undefined;

  get isWaiting(): boolean {
    return this.#wake !== undefined;
  }

  ring(): void {
    this.#wake?.();
  }

  wait(milliseconds: number, signals: AbortSignal[]): Promise<void> {
    if (signals.some((signal) => signal.aborted)) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        this.#wake = undefined;
        clearTimeout(timer);
        for (const signal of signals) signal.removeEventListener('abort', wake);
        resolve();
      };
      const timer = setTimeout(wake, milliseconds);
      for (const signal of signals) signal.addEventListener('abort', wake);
      this.#wake = wake;
    });
  }
}
