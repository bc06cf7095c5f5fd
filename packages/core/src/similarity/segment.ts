import type { Wording } from './wording.ts';

const BUCKETS = 2 ** 20;
const MOST_TEXTS = 2 ** 17;
const MOST_TOKENS = 2 ** 23;
const MOST_POSTINGS = 2 ** 22;

// A link is the number of a posting, which takes 23 bits, above a small number in the other 9.
const SMALL_BITS = 9;
const SMALL = 2 ** SMALL_BITS - 1;
/** A text with no postings takes up a number too. */
const POSTING_NUMBERS = MOST_POSTINGS + MOST_TEXTS;

/**
 * A part of the index that only grows, until it is full. Its arrays are flat and made at full size: the system
 * gives them memory only as they fill, and the garbage collector has nothing to trace.
 */
export class Segment {
  /** For each bucket of terms, a link: its newest posting, and how many texts have one of its terms. */
  readonly #buckets = new Int32Array(BUCKETS);
  /** For the few buckets whose count does not fit, the rest of it. */
  readonly #furtherCounts = new Map<number, number>();
  /** For each posting, counted from 1, a link: the posting before it in the bucket, and how far its text is into the block. */
  readonly #links = new Int32Array(POSTING_NUMBERS);
  /** The text with which each block of 512 postings begins. */
  readonly #blockTexts = new Int32Array(POSTING_NUMBERS >>> SMALL_BITS);
  readonly #tokens = new Int32Array(MOST_TOKENS);
  readonly #starts = new Uint32Array(MOST_TEXTS + 1);
  readonly #titleLengths = new Uint16Array(MOST_TEXTS);
  #postings = 1;
  /** Counts the texts with no postings too, which take none of the room that `#postings` measures. */
  #lastNumber = 0;
  readonly ids = new Float64Array(MOST_TEXTS);
  size = 0;

  hasRoomFor({ tokens }: Wording, postings: number): boolean {
    return (
      this.size < MOST_TEXTS &&
      this.#starts[this.size]! + tokens.length <= MOST_TOKENS &&
      this.#postings + postings <= MOST_POSTINGS
    );
  }

  add(id: number, { tokens, titleLength }: Wording, terms: Int32Array, postedTerms: number[]): void {
    const text = this.size++;
    this.ids[text] = id;
    this.#titleLengths[text] = titleLength;
    this.#tokens.set(tokens, this.#starts[text]);
    this.#starts[text + 1] = this.#starts[text]! + tokens.length;
    for (const term of terms) this.#count(bucketOf(term));
    for (const term of postedTerms) this.#post(bucketOf(term), text);
    if (postedTerms.length === 0) this.#takeNumber(text);
    this.#postings += postedTerms.length;
  }

  textsWith(term: number): number {
    const count = this.#buckets[bucketOf(term)]! & SMALL;
    return count < SMALL ? count : count + (this.#furtherCounts.get(bucketOf(term)) ?? 0);
  }

  /** Visits the texts posted under a term, newest first. Returns how many it visited. */
  visit(term: number, most: number, visitor: (text: number) => void): number {
    let visited = 0;
    for (let link = this.#buckets[bucketOf(term)]!; link >>> SMALL_BITS !== 0 && visited < most; visited++) {
      const posting = link >>> SMALL_BITS;
      link = this.#links[posting]!;
      visitor(this.#blockTexts[posting >>> SMALL_BITS]! + (link & SMALL));
    }
    return visited;
  }

  lengthOf(text: number): number {
    return this.#starts[text + 1]! - this.#starts[text]!;
  }

  wording(text: number): Wording {
    const tokens = this.#tokens.subarray(this.#starts[text], this.#starts[text + 1]);
    return { tokens, titleLength: this.#titleLengths[text]! };
  }

  #count(bucket: number): void {
    if ((this.#buckets[bucket]! & SMALL) < SMALL) this.#buckets[bucket]!++;
    else this.#furtherCounts.set(bucket, (this.#furtherCounts.get(bucket) ?? 0) + 1);
  }

  /** Every text takes at least one, so the texts of a block are never further apart than a link can say. */
  #takeNumber(text: number): number {
    const posting = ++this.#lastNumber;
    if ((posting & SMALL) === 0) this.#blockTexts[posting >>> SMALL_BITS] = text;
    return posting;
  }

  #post(bucket: number, text: number): void {
    const [posting, head] = [this.#takeNumber(text), this.#buckets[bucket]!];
    this.#links[posting] = (head & ~SMALL) | (text - this.#blockTexts[posting >>> SMALL_BITS]!);
    this.#buckets[bucket] = (posting << SMALL_BITS) | (head & SMALL);
  }
}

function bucketOf(term: number): number {
  return (term ^ (term >>> 11)) & (BUCKETS - 1);
}
