import { invalidField } from '@claimboard/contract';
import { DateTime } from 'luxon';

/** The last moment that JavaScript can show. It sorts after every real time. */
export const NEVER = 8.64e15;

export function isoTime(milliseconds: number): string {
  // oxlint-disable-next-line no-restricted-globals -- formats a given time, and does not read the clock
  return new Date(milliseconds).toISOString();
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
