import { limits } from '@claimboard/contract';

/** How many rows of these sizes a list takes before it is full. Undefined when they do not fill it. */
export function countThatFills(sizes: number[]): number | undefined {
  let total = 0;
  const last = sizes.findIndex((size) => (total += size) >= limits.listedCharacters);
  return last < 0 ? undefined : last + 1;
}
