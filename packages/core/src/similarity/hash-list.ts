/**
 * Distinct hashes, numbered in the order in which they came. A comparison makes dozens of these, and in flat arrays
 * that never grow they take a fraction of the time of a Map or a Set.
 */
export class HashList {
  readonly hashes: Int32Array;
  /** Open addressing. A slot holds a hash's number plus one, or 0. */
  readonly #slots: Int32Array;
  size = 0;

  constructor(most: number) {
    const slots = 2 ** (33 - Math.clz32(most));
    const memory = new Int32Array(slots + most);
    this.#slots = memory.subarray(0, slots);
    this.hashes = memory.subarray(slots);
  }

  /** Returns the hash's number, whether it is new or not. */
  add(hash: number): number {
    const slot = this.#slotOf(hash);
    if (this.#slots[slot] === 0) {
      this.hashes[this.size] = hash;
      this.#slots[slot] = ++this.size;
    }
    return this.#slots[slot]! - 1;
  }

  clear(): void {
    this.#slots.fill(0);
    this.size = 0;
  }

  /** -1 for a hash that is not there. */
  indexOf(hash: number): number {
    return this.#slots[this.#slotOf(hash)]! - 1;
  }

  has(hash: number): boolean {
    return this.indexOf(hash) >= 0;
  }

  #slotOf(hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = Math.imul(hash, 0x9e3779b1) >>> Math.clz32(mask);
    while (slots[slot] !== 0 && this.hashes[slots[slot]! - 1] !== hash) slot = (slot + 1) & mask;
    return slot;
  }
}
