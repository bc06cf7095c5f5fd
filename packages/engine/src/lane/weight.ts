const BYTES_PER_WEIGHT = 64 * 1024;

function sizeOf(value: unknown): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  let size = 0;
  if (Array.isArray(value)) for (const item of value) size += sizeOf(item);
  else for (const key in value) size += sizeOf((value as Record<string, unknown>)[key]);
  return size;
}

/** What a command's input counts for in a batch and in the queue: 1 for each item, and 1 for each 64 KiB. */
export function weightOf(input: unknown): number {
  return (Array.isArray(input) ? input.length : 1) + Math.floor(sizeOf(input) / BYTES_PER_WEIGHT);
}
