import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

export type Order = { claim: string } | { finish: string };

export interface Report {
  outcome: string;
  outputUsed?: boolean;
}

/** Drives an agent process. It answers each order with one report. */
export class Agent {
  readonly name: string;
  readonly ready: Promise<Report>;
  readonly #process: ChildProcess;

  constructor(name: string, url: string, token: string) {
    this.name = name;
    this.#process = fork(new URL('agent-process.ts', import.meta.url), {
      cwd: import.meta.dirname,
      execArgv: ['--import', 'tsx'],
      env: { ...process.env, CLAIMBOARD_URL: url, CLAIMBOARD_TOKEN: token },
    });
    this.ready = this.#nextReport();
  }

  async #nextReport(): Promise<Report> {
    const [report] = await once(this.#process, 'message');
    return report as Report;
  }

  #order(order: Order): Promise<Report> {
    this.#process.send(order);
    return this.#nextReport();
  }

  claim(taskId: string): Promise<Report> {
    return this.#order({ claim: taskId });
  }

  /** Writes the draft file and completes the task. */
  finish(content: string): Promise<Report> {
    return this.#order({ finish: content });
  }

  freeze(): void {
    this.#process.kill('SIGSTOP');
  }

  wake(): void {
    this.#process.kill('SIGCONT');
  }

  /** Works on a frozen process too. */
  kill(): void {
    this.#process.kill('SIGKILL');
  }
}
