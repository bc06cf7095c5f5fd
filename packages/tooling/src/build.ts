import { chmodSync, cpSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import { build as bundle } from 'esbuild';
import manifest from '../../../package.json' with { type: 'json' };
import { generate } from './generate.ts';
import { inRepository, root } from './paths.ts';
import { run } from './run.ts';
import { unlessBuilt } from './stamps.ts';

const SHARED_INPUTS = ['contract', 'core', 'engine', 'api', 'sdk']
  .map((name) => `packages/${name}/src`)
  .concat('prisma', 'packages/tooling/src/build.ts');
const NOT_SERVED = /^(?:cache|dev|trace|trace-build|types|diagnostics)$/;

async function buildCommandAndSdk(): Promise<void> {
  rmSync(inRepository('dist/chunks'), { recursive: true, force: true });
  const common = {
    absWorkingDir: root,
    bundle: true,
    format: 'esm',
    target: 'node20',
    outdir: 'dist',
  } as const;
  await bundle({ ...common, entryPoints: { sdk: 'packages/sdk/src/index.ts' } });
  await bundle({
    ...common,
    entryPoints: { claimboard: 'apps/cli/src/main.ts' },
    platform: 'node',
    external: Object.keys(manifest.dependencies),
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    // Bundled CommonJS libraries require Node's own modules.
    banner: {
      js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
    },
  });
  chmodSync(inRepository('dist/claimboard.js'), 0o755);
}

function buildBoard(): void {
  run('next', ['build', '--webpack'], { in: 'apps/web' });
  const built = inRepository('apps/web/.next');
  rmSync(inRepository('dist/web'), { recursive: true, force: true });
  cpSync(built, inRepository('dist/web/.next'), {
    recursive: true,
    filter: (path) => !NOT_SERVED.test(relative(built, path)),
  });
  cpSync(inRepository('apps/web/next.config.js'), inRepository('dist/web/next.config.js'));
}

/** Builds into `dist` whatever is out of date. */
export async function build(): Promise<void> {
  await generate();
  await unlessBuilt('dist/.stamp', [...SHARED_INPUTS, 'apps/cli/src', 'package.json'], buildCommandAndSdk);
  await unlessBuilt('dist/web/.stamp', [...SHARED_INPUTS, 'apps/web'], buildBoard);
}
