import { isRecord } from './input/coerce.ts';
import type { Json } from './input/json.ts';

/** Applies an RFC 7396 merge patch, and changes neither argument. Fields go through a Map, so `__proto__` is one like any other. */
export function mergePatch(target: Json | undefined, patch: Json): Json {
  if (!isRecord(patch)) return patch;
  const fields = new Map(isRecord(target) ? Object.entries(target) : []);
  for (const [field, change] of Object.entries(patch)) {
    if (change === null) fields.delete(field);
    else if (change !== undefined) fields.set(field, mergePatch(fields.get(field), change));
  }
  return Object.fromEntries(fields);
}
