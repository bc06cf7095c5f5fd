import QuickLRU from 'quick-lru';

/** A prepared write holds over half a megabyte in PostgreSQL. */
const MOST_NAMES = 120;
const USES_TO_EARN_A_NAME = 3;

/** Each mix of tables has its own write, so only the statements that keep coming back are kept prepared. */
export class StatementNames {
  readonly #names = new Map<string, string>();
  readonly #uses = new QuickLRU<string, number>({ maxSize: 100 });

  nameOf(sql: string): string | undefined {
    if (this.#names.has(sql) || this.#names.size === MOST_NAMES) return this.#names.get(sql);
    const uses = (this.#uses.get(sql) ?? 0) + 1;
    if (uses < USES_TO_EARN_A_NAME) this.#uses.set(sql, uses);
    else this.#names.set(sql, `lane_${this.#names.size}`);
    return this.#names.get(sql);
  }
}
