#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { createProgram } from './program.ts';

await createProgram({ dir: fileURLToPath(new URL('web', import.meta.url)), dev: false }).parseAsync();
