import { fileURLToPath } from 'node:url';
import { createProgram } from './program.ts';

// What `pnpm dev` runs: the same command from source, with the board compiled as it changes.
await createProgram({ dir: fileURLToPath(new URL('../../web', import.meta.url)), dev: true }).parseAsync();
