import { expect, test } from 'vitest';
import { wordingHash } from './wording.ts';

test.each([
  ['Weekly report', ' weekly\tREPORT '],
  ['写周报', '写 周报'],
  ['Q3 计划(草稿)', 'Ｑ３计划（草稿）'],
  ['Caf\u00e9', 'CAFE\u0301'],
  ['a, b', 'a,b'],
  ['Straße', 'STRASSE'],
])('"%s" has the same wording as "%s"', (left, right) => {
  expect(wordingHash(left)).toBe(wordingHash(right));
});

test.each([
  ['Order 1 23', 'Order 12 3'],
  ['Plot x²', 'Plot x2'],
  ['now here', 'nowhere'],
  ['Upgrade to 2.8.1', 'Upgrade to 2.8.2'],
  ['C++', 'C#'],
  ['🚀', '🔥'],
])('"%s" is not "%s"', (left, right) => {
  expect(wordingHash(left)).not.toBe(wordingHash(right));
});
