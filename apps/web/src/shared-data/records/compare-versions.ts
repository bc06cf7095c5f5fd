import type { RecordVersion } from '@claimboard/sdk';
import { structuredPatch } from 'diff';
import { formatJson } from '@/ui/json-text.tsx';

export interface DiffLine {
  kind: 'added' | 'removed' | 'same' | 'gap';
  text: string;
}

/** Comparing takes quadratic time at worst, and runs on the page's own thread. */
const TIME_LIMIT_MS = 200;
const CONTEXT_LINES = 6;
const KINDS: Partial<Record<string, DiffLine['kind']>> = { '+': 'added', '-': 'removed' };

function toLines(version: RecordVersion | undefined): string {
  if (!version || version.deleted) return '';
  // With its comma, the last field would count as changed whenever another is added after it.
  return `${formatJson(version.value).replaceAll(',\n', '\n')}\n`;
}

function wholly(kind: DiffLine['kind'], lines: string): DiffLine[] {
  return lines
    .split('\n')
    .slice(0, -1)
    .map((text) => ({ kind, text }));
}

/** Values that differ too much to match up in time come back as one removed and the other added. */
export function compareVersions(
  from: RecordVersion | undefined,
  to: RecordVersion,
): { lines: DiffLine[]; isMatched: boolean } {
  const [before, after] = [toLines(from), toLines(to)];
  const patch =
    before && after
      ? structuredPatch('', '', before, after, '', '', { context: CONTEXT_LINES, timeout: TIME_LIMIT_MS })
      : undefined;
  if (!patch)
    return { lines: [...wholly('removed', before), ...wholly('added', after)], isMatched: !before || !after };

  const lines = patch.hunks.flatMap((hunk): DiffLine[] => [
    ...(hunk.newStart > 1 ? [{ kind: 'gap', text: `Line ${hunk.newStart}` } as const] : []),
    ...hunk.lines.map((line) => ({ kind: KINDS[line.charAt(0)] ?? 'same', text: line.slice(1) })),
  ]);
  return { lines, isMatched: true };
}
