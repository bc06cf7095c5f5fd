export function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

export function happens(probability: number): boolean {
  return Math.random() < probability;
}

export function pick<Item>(items: readonly [Item, ...Item[]]): Item;
export function pick<Item>(items: readonly Item[]): Item | undefined;
export function pick<Item>(items: readonly Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

export function shuffled<Item>(items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}
