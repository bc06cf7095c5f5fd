import { HashList } from './hash-list.ts';
import { Ranking } from './ranking.ts';
import { Segment } from './segment.ts';
import type { Terms } from './terms.ts';
import type { Wording } from './wording.ts';

export interface Candidate {
  id: number;
  wording: Wording;
  /** How many texts have been added since. */
  age: number;
}

/** A text is found through its weightiest terms only, and a search reads only so far, so both cost the same at any size. */
const POSTED_TERMS = 48;
const POSTINGS_A_SEARCH = 1000;
const POSTINGS_A_TERM = 100;
/** As if some texts had been seen already, so that in the first few no word seems rare or common. */
const PRIOR_TEXTS = 50;
const PRIOR_COUNT = 2;
const REMOVED = -1;
const REMEMBERED_COUNTS = 1024;

/** The texts, and an inverted index of their terms. When it is full, the oldest segment goes. */
export class Shelf {
  readonly #mostSegments: number;
  /** Newest first. */
  readonly #segments: Segment[] = [];
  /** The rarities of low counts at the present size, or 0. They save most of the logarithms. */
  readonly #rarities = new Float64Array(REMEMBERED_COUNTS);
  /** Used again by every search, since the collector is slow to free such arrays and the process then keeps their room. */
  readonly #voted = new HashList(POSTINGS_A_SEARCH + POSTINGS_A_TERM);
  readonly #votes = new Float64Array(this.#voted.hashes.length);
  #size = 0;

  constructor(mostSegments: number) {
    this.#mostSegments = mostSegments;
  }

  readonly rarityOf = (term: number): number => {
    let count = PRIOR_COUNT;
    for (const segment of this.#segments) count += segment.textsWith(term);
    return count < REMEMBERED_COUNTS
      ? (this.#rarities[count] ||= this.#rarityAt(count))
      : this.#rarityAt(count);
  };

  /** The texts that share most with these terms, by a rough count. */
  candidates(terms: Terms, most: number, isRival: (id: number) => boolean): Candidate[] {
    const termAt = weightiestFirst(terms);
    let newer = 0;
    const found = this.#segments.flatMap((segment) => {
      const { texts, votes } = this.#votesIn(segment, terms, termAt);
      const newest = (newer += segment.size) - 1;
      const ranking = new Ranking(votes);
      const best: (Candidate & { vote: number })[] = [];
      for (let index = ranking.take(); index !== undefined && best.length < most; index = ranking.take()) {
        const text = texts.hashes[index]!;
        const id = segment.ids[text]!;
        if (id !== REMOVED && isRival(id))
          best.push({ id, wording: segment.wording(text), age: newest - text, vote: votes[index]! });
      }
      return best;
    });
    return found.sort((a, b) => b.vote - a.vote).slice(0, most);
  }

  /** Its words still count towards how common they are, until its segment goes. */
  remove(id: number): void {
    for (const { ids, size } of this.#segments) {
      const text = ids.lastIndexOf(id, size - 1);
      if (text >= 0) ids[text] = REMOVED;
    }
  }

  add(id: number, wording: Wording, terms: Terms): void {
    const all = terms.list.hashes.subarray(0, terms.list.size);
    const termAt = weightiestFirst(terms);
    const posted =
      all.length > POSTED_TERMS
        ? Array.from({ length: POSTED_TERMS }, (_, rank) => all[termAt(rank)]!)
        : [...all];
    if (!this.#segments[0]?.hasRoomFor(wording, posted.length)) {
      if (this.#segments.unshift(new Segment()) > this.#mostSegments)
        this.#size -= this.#segments.pop()!.size;
    }
    this.#segments[0]!.add(id, wording, all, posted);
    this.#size++;
    this.#rarities.fill(0);
  }

  #rarityAt(count: number): number {
    return Math.log(1 + (this.#size + PRIOR_TEXTS) / count);
  }

  #votesIn(
    segment: Segment,
    { list, weights }: Terms,
    termAt: (rank: number) => number,
  ): { texts: HashList; votes: Float64Array } {
    const [texts, votes] = [this.#voted, this.#votes.fill(0)];
    texts.clear();
    for (let rank = 0, budget = POSTINGS_A_SEARCH; rank < list.size && budget > 0; rank++) {
      const term = list.hashes[termAt(rank)]!;
      const vote = weights[termAt(rank)]! * this.rarityOf(term);
      budget -= segment.visit(term, POSTINGS_A_TERM, (text) => void (votes[texts.add(text)]! += vote));
    }
    // A long text shares more by chance.
    for (let index = 0; index < texts.size; index++)
      votes[index]! /= Math.sqrt(Math.sqrt(segment.lengthOf(texts.hashes[index]!) + 20));
    return { texts, votes: votes.subarray(0, texts.size) };
  }
}

/** Gives the position of the term with a rank below the number of terms. It ranks only as far as it is asked. */
function weightiestFirst({ weights }: Terms): (rank: number) => number {
  const ranking = new Ranking(weights);
  const ranked: number[] = [];
  return (rank) => {
    while (ranked.length <= rank) ranked.push(ranking.take()!);
    return ranked[rank]!;
  };
}
