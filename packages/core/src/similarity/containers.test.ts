import fc from 'fast-check';
import { expect, it } from 'vitest';
import { HashList } from './hash-list.ts';
import { Ranking } from './ranking.ts';
import { Segment } from './segment.ts';

const hashes = fc.array(fc.oneof(fc.integer(), fc.integer({ min: -5, max: 5 })), { size: 'medium' });

it('numbers hashes as a Set orders them', () => {
  fc.assert(
    fc.property(hashes, hashes, (added, others) => {
      const list = new HashList(added.length);
      const distinct = [...new Set(added)];
      expect(added.map((hash) => list.add(hash))).toEqual(added.map((hash) => distinct.indexOf(hash)));
      expect(others.map((hash) => list.indexOf(hash))).toEqual(others.map((hash) => distinct.indexOf(hash)));
    }),
  );
});

it('counts and finds the texts of a term, however many there are and however many between them are empty', () => {
  const segment = new Segment();
  const termsOf = (text: number) => (text >= 700 && text < 2000 ? [] : [1, 2 + (text % 7), 100 + text]);
  const texts = Array.from({ length: 3000 }, (_, text) => text);
  for (const text of texts) {
    const tokens = Int32Array.from(termsOf(text));
    segment.add(text, { tokens, titleLength: 0 }, tokens, termsOf(text));
  }
  for (const term of [1, 2, 8, 50, 100, 799, 800, 2100, 3099]) {
    const found: number[] = [];
    segment.visit(term, Infinity, (text) => void found.push(text));
    expect(found).toEqual(texts.filter((text) => termsOf(text).includes(term)).reverse());
    expect(segment.textsWith(term)).toBe(found.length);
  }
});

it('ranks as a stable sort does', () => {
  fc.assert(
    fc.property(hashes, (values) => {
      const ranking = new Ranking(Float64Array.from(values));
      expect(values.map(() => ranking.take())).toEqual(
        [...values.keys()].sort((a, b) => values[b]! - values[a]!),
      );
      expect(ranking.take()).toBeUndefined();
    }),
  );
});
