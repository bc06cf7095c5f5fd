import type { Profile } from './profiles.ts';
import { sharedPhrases } from './shared-phrases.ts';
import { Shelf } from './shelf.ts';
import { likeness, termsOf, type Terms } from './terms.ts';
import { CHARACTER, kindOf } from './tokens.ts';
import { samenessFactor } from './variants.ts';
import type { SpeltWording, Wording } from './wording.ts';

export interface Match {
  id: number;
  /** From 0 to 1. */
  score: number;
  /** Likely enough to be the same work that a person should look. */
  flagged: boolean;
  /** What the two have in common. Given only when it is flagged. */
  phrases: string[];
}

const RESCORED = 8;
const MATCHES = 5;
const LEAST_LIKENESS = 0.12;
/** Work is mostly repeated soon. A text loses half of this share once so many others have followed it. */
const AGE_DISCOUNT = 0.25;
const HALF_DISCOUNT_AGE = 100;
/** Likeness above this is never put down to chance, so that the tenth copy is found like the first. */
const MOST_BACKGROUND = 0.6;
/** Assumed for Chinese until there are enough texts to measure it, since characters meet by chance. */
const CHINESE_BACKGROUND = 0.15;

/** From 0 to 1. Chinese text is about half characters, beside its figures, stops and known words. */
function chineseShare({ tokens }: Wording): number {
  const characters = tokens.reduce((count, token) => count + Number(kindOf(token) === CHARACTER), 0);
  return Math.min(1, (2 * characters) / tokens.length);
}

/** Finds the earlier texts that a new one resembles, without comparing it with them all. */
export class SimilarityIndex {
  readonly #profile: Profile;
  readonly #shelf: Shelf;

  /** Each segment takes up to 131,072 texts and 57 MB. With two, at least one full segment is always kept. */
  constructor(profile: Profile, mostSegments = 2) {
    this.#profile = profile;
    this.#shelf = new Shelf(mostSegments);
  }

  add(id: number, wording: Wording): void {
    this.#shelf.add(id, wording, termsOf(wording, this.#shelf.rarityOf));
  }

  remove(id: number): void {
    this.#shelf.remove(id);
  }

  /** The best matches among the texts that `isRival` allows, best first. Then the text joins them. */
  compareAndAdd(id: number, wording: SpeltWording, isRival: (id: number) => boolean = () => true): Match[] {
    const terms = termsOf(wording, this.#shelf.rarityOf);
    const matches = this.#compare(wording, terms, isRival, 'all');
    this.#shelf.add(id, wording, terms);
    return matches;
  }

  /** The best flagged match. Only a text with none joins the others, so that copies do not crowd out their original. */
  findOrAdd(id: number, wording: SpeltWording, isRival: (id: number) => boolean): Match | undefined {
    const terms = termsOf(wording, this.#shelf.rarityOf);
    const [best] = this.#compare(wording, terms, isRival, 'flagged');
    if (best?.flagged) return best;
    this.#shelf.add(id, wording, terms);
    return undefined;
  }

  #compare(
    wording: SpeltWording,
    terms: Terms,
    isRival: (id: number) => boolean,
    wanted: 'all' | 'flagged',
  ): Match[] {
    const { rarityOf } = this.#shelf;
    const nearest = this.#shelf
      .candidates(terms, RESCORED, isRival)
      .map((candidate) => {
        const theirs = termsOf(candidate.wording, rarityOf);
        return { ...candidate, terms: theirs, likeness: likeness(terms, theirs, this.#profile.titleShare) };
      })
      .sort((a, b) => b.likeness - a.likeness);

    // Where everything is alike, as in one team's reports, only what stands out from that counts.
    const chinese = chineseShare(wording);
    const background = Math.min(nearest[MATCHES]?.likeness ?? chinese * CHINESE_BACKGROUND, MOST_BACKGROUND);
    const { words, characters } = this.#profile.threshold;
    const threshold = words + (characters - words) * chinese;
    return nearest
      .slice(0, MATCHES)
      .filter((near) => near.likeness >= LEAST_LIKENESS)
      // A score is never above the likeness.
      .filter((near) => wanted === 'all' || near.likeness >= threshold)
      .map((near) => {
        const standsOut = Math.max(0, near.likeness - background) / (1 - background);
        const recency = 1 - (AGE_DISCOUNT * near.age) / (near.age + HALF_DISCOUNT_AGE);
        const sameness = samenessFactor(wording, near.wording, this.#profile);
        const score = Math.round(standsOut * recency * sameness * 1000) / 1000;
        const flagged = score >= threshold;
        return {
          id: near.id,
          score,
          flagged,
          phrases: flagged ? sharedPhrases(wording, terms, near.terms) : [],
        };
      })
      .sort((a, b) => b.score - a.score);
  }
}
