import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inRepository } from './paths.ts';

const NOT_AN_INPUT = /^(?:node_modules|\.next|generated|test|next-env\.d\.ts)$|\.test\.ts$|\.tsbuildinfo$/;

function filesUnder(path: string): string[] {
  if (!statSync(inRepository(path)).isDirectory()) return [path];
  return readdirSync(inRepository(path))
    .filter((name) => !NOT_AN_INPUT.test(name))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** Runs a step unless its stamp, which lives among its outputs, says that these inputs are already built. */
export async function unlessBuilt(
  stampPath: string,
  inputs: string[],
  step: () => void | Promise<void>,
): Promise<void> {
  const hash = createHash('sha256');
  for (const file of ['pnpm-lock.yaml', ...inputs].flatMap(filesUnder)) {
    hash.update(file).update(readFileSync(inRepository(file)));
  }
  const wanted = hash.digest('hex');
  const stamp = inRepository(stampPath);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  rmSync(stamp, { force: true });
  await step();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}
