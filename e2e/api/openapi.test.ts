import { expect } from 'vitest';
import { API_PREFIX, fieldsInPath, isRecord, operationEntries, problemKinds } from '@claimboard/contract';
import { sharingServer } from '../support/fixtures.ts';
import { send } from '../support/http.ts';

interface Described {
  operationId: string;
  parameters: { name: string; in: string }[];
  requestBody?: { content: { 'application/json'?: { schema: { properties: object } } } };
  responses: Record<number, { description: string }>;
}

type Document = { paths: Record<string, Record<string, Described>> };

const it = sharingServer().extend(
  'document',
  async ({ team }) => (await send(team.worker, { route: 'GET /api/openapi.json' })).json as Document,
);

function referencesIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === '$ref' ? [String(inner)] : referencesIn(inner),
  );
}

function resolve(document: Document, reference: string): unknown {
  return reference
    .split('/')
    .reduce<unknown>((node, key) => (isRecord(node) ? node[key] : undefined), { '#': document });
}

it('describes every operation, and no other', ({ document }) => {
  const described = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([method, { operationId }]) => `${operationId} ${method.toUpperCase()} ${path}`,
    ),
  );

  expect(described.sort()).toEqual(
    operationEntries.map(([name, { method, path }]) => `${name} ${method} ${API_PREFIX}${path}`).sort(),
  );
});

it('gives each field of an operation one place, and names its problems', ({ document }) => {
  for (const [name, operation] of operationEntries) {
    const { parameters, requestBody, responses } =
      document.paths[API_PREFIX + operation.path]![operation.method.toLowerCase()]!;
    const inBody = Object.keys(requestBody?.content['application/json']?.schema.properties ?? {});
    const fields = Object.keys(operation.input.shape)
      .filter((field) => field !== operation.rawBody)
      .map((field) => operation.headers?.[field] ?? field)
      .concat(operation.method === 'GET' ? [] : ['Idempotency-Key']);

    expect([...parameters.map((parameter) => parameter.name), ...inBody].sort(), name).toEqual(fields.sort());
    expect(
      parameters.filter((parameter) => parameter.in === 'path'),
      name,
    ).toMatchObject(fieldsInPath(operation).map((field) => ({ name: field, required: true })));
    for (const code of operation.problems ?? [])
      expect(responses[problemKinds[code].status]?.description, name).toContain(code);
  }
});

it('refers only to schemas that it holds', ({ document }) => {
  const references = referencesIn(document);

  expect(references).toContain('#/components/schemas/Task');
  expect(references.filter((reference) => !isRecord(resolve(document, reference)))).toEqual([]);
});
