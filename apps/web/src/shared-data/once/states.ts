import type { OnceKey } from '@claimboard/sdk';
import type { Tone } from '@/ui/tone.ts';

export const ONCE_STATES: Record<OnceKey['state'], { label: string; tone: Tone }> = {
  running: { label: 'Running', tone: 'accent' },
  done: { label: 'Done', tone: 'good' },
  free: { label: 'Free', tone: 'warn' },
};

export function asOnceState(text: string): OnceKey['state'] | undefined {
  return Object.hasOwn(ONCE_STATES, text) ? (text as OnceKey['state']) : undefined;
}
