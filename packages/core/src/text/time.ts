import { invalidField } from '@claimboard/contract';
import { DateTime } from 'luxon';

/** The last moment that JavaScript can show. It sorts after every real time. */
export const NEVER = 8.64e15;

/** A batch writes the same few times again and again. */
const written = new Map<number, string>();

export function isoTime(milliseconds: number): string {
  let text = written.get(milliseconds);
  if (text === undefined) {
    if (written.size === 100) written.clear();
    // oxlint-disable-next-line no-restricted-globals -- formats a given time, and does not read the clock
    written.set(milliseconds, (text = new Date(milliseconds).toISOString()));
  }
  return text;
}

export function optionalIsoTime(milliseconds: number | null): string | null {
  return milliseconds === null || milliseconds === NEVER ? null : isoTime(milliseconds);
}

/** A date alone, or a time with no offset, is read in `timeZone`. */
export function readTime(field: string, text: string | undefined, timeZone: string): number | undefined {
  if (text === undefined) return undefined;
  const time = DateTime.fromISO(text.toUpperCase().replace(' ', 'T'), { zone: timeZone });
  // In UTC it must still have a year of four digits.
  if (!time.isValid || !/^\d{4}-/.test(isoTime(time.toMillis())))
    throw invalidField(field, `is not a real time: ${text}`);
  return time.toMillis();
}
