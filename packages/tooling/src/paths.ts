import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../../', import.meta.url));

export function inRepository(...segments: string[]): string {
  return join(root, ...segments);
}
