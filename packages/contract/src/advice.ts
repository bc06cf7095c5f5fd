export interface Situation {
  /** Doing the work a second time would add nothing. */
  idempotent?: boolean;
  severalWriters?: boolean;
  /** Instructions for one resource arrive close together. */
  bursts?: boolean;
}

export const patternSteps = {
  once: 'Begin a once key named for the source of the work. On "run", do the work and finish; on "skip", do nothing.',
  lock_and_cas: 'Lock the resource, read it, write with ifVersion and the lockToken, then release.',
  edits:
    'Submit each change as an edit. Take the batch, apply it in order with one read and one write, then finish.',
  cas: 'Read the record, and write with ifVersion. On version_conflict, read it again and repeat.',
};

export type Pattern = keyof typeof patternSteps;

/** The decision tree. It is here so that the API advises what the SDK does. */
export function choosePattern({ idempotent, severalWriters, bursts }: Situation): Pattern {
  if (idempotent) return 'once';
  if (severalWriters) return 'lock_and_cas';
  return bursts ? 'edits' : 'cas';
}
