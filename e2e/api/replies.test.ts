import { expect } from 'vitest';
import { operations, type Operation } from '@claimboard/contract';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { exampleOf, operationNames } from '../support/examples.ts';
import { sharingServer } from '../support/fixtures.ts';
import { call } from '../support/http.ts';

describeOnBothDatabases('the reply', (newDatabase) => {
  const it = sharingServer(newDatabase);

  it.for(operationNames)(
    'of %s is what the contract says, with no field more',
    async (name, { server, team }) => {
      const { creates, reply, replyType }: Operation = operations[name];
      const { caller, input } = await exampleOf(name, server, team);

      const { status, headers, json } = await call(caller, name, input);

      expect(status).toBe(creates ? 201 : 200);
      expect(headers['content-type']).toBe(replyType ?? 'application/json');
      expect(headers['cache-control']).toContain('no-store');
      // Parsing drops the fields that the schema does not know.
      if (!replyType) expect(reply.parse(json)).toEqual(json);
    },
  );
});
