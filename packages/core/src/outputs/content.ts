import { sha256 } from '../text/names.ts';

export interface Content {
  bytes: Uint8Array;
  sha256: string;
}

/** What the engine saw at a path just before the command: nothing, a file, or something in the way. */
export type FoundFile = null | (Content & { ageMs: number }) | { obstacle: string };

export function contentOf(bytes: Uint8Array): Content {
  return { bytes, sha256: sha256(bytes) };
}

/** The file's content, unless there is none to lose. */
export function foundContent<Found extends Content>(
  found: Found | { obstacle: string } | null,
): Found | null {
  return found && 'bytes' in found && found.bytes.length > 0 ? found : null;
}
