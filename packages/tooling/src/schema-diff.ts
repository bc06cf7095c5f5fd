import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { DiffTarget, SchemaEngine } from '@prisma/schema-engine-wasm';
import * as glue from '@prisma/schema-engine-wasm/schema_engine_bg';

// Node 20 has WebAssembly, but its type package does not declare it.
declare const WebAssembly: {
  instantiate: (
    bytes: Uint8Array,
    imports: object,
  ) => Promise<{ instance: { exports: { __wbindgen_start?: () => void } } }>;
};

interface Glue {
  __wbg_set_wasm: (exports: object) => void;
  SchemaEngine: typeof SchemaEngine;
}

let loading: Promise<typeof SchemaEngine> | undefined;

/** Prisma's schema engine as WebAssembly, which unlike its native build needs no download. */
async function loadEngine(): Promise<typeof SchemaEngine> {
  const gluePath = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const wasm = readFileSync(gluePath.replace(/\.js$/, '.wasm'));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': glue });
  const bindings = glue as unknown as Glue;
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start?.();
  return bindings.SchemaEngine;
}

function target(schema: string | null): DiffTarget {
  return schema === null
    ? { tag: 'empty' }
    : { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content: schema }] };
}

/** The SQL that leads from one schema, or from nothing, to another, in the dialect that they name. */
export async function diffSchemas(from: string | null, to: string): Promise<string> {
  const Engine = await (loading ??= loadEngine());
  // The engine insists on a connection, which a diff of two schemas does not use.
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaBetterSqlite3({ url: ':memory:' }));
  const engine = await Engine.new({ datamodels: [['schema.prisma', to]] }, () => undefined, adapter);
  const filters = { externalTables: [], externalEnums: [] };
  const { stdout } = await engine.diff({
    from: target(from),
    to: target(to),
    script: true,
    exitCode: null,
    filters,
  });
  // In SQLite only a key spelt INTEGER is the row's own id, which saves an index, and the rules choose every id.
  return (stdout ?? '').replace(/(?:BIGINT|INTEGER)( NOT NULL PRIMARY KEY)(?: AUTOINCREMENT)?/g, 'INTEGER$1');
}
