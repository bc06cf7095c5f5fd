/** A signal that aborts with its parent, or after a silence. AbortSignal.any leaks under a long-lived parent on Node 20. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #parent: AbortSignal | undefined;
  readonly #milliseconds: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly signal: AbortSignal = this.#controller.signal;

  constructor(milliseconds: number, parent?: AbortSignal) {
    this.#milliseconds = milliseconds;
    this.#parent = parent;
    if (parent?.aborted) this.#followParent();
    parent?.addEventListener('abort', this.#followParent);
    this.restart();
  }

  readonly #followParent = (): void => this.#controller.abort(this.#parent?.reason);

  restart(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#controller.abort(new Error(`no answer for ${this.#milliseconds / 1000} s`));
    }, this.#milliseconds);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#parent?.removeEventListener('abort', this.#followParent);
  }
}
