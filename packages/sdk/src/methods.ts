import { operationEntries, type OperationName, type Reply, type Sent } from '@claimboard/contract';
import { call, type CallOptions } from './call.ts';
import type { Connection } from './http.ts';

type Method<Name extends OperationName> =
  Record<never, never> extends Sent<Name>
    ? (input?: Sent<Name>, options?: CallOptions) => Promise<Reply<Name>>
    : (input: Sent<Name>, options?: CallOptions) => Promise<Reply<Name>>;

/** One method for each row of the contract. The event stream has its own helper. */
export type Methods = { [Name in Exclude<OperationName, 'streamEvents'>]: Method<Name> };

export function createMethods(connection: Connection): Methods {
  const methods = operationEntries
    .filter(([name]) => name !== 'streamEvents')
    .map(([name, operation]) => [
      name,
      (input: object = {}, options?: CallOptions): Promise<unknown> =>
        call(connection, operation, input, options),
    ]);
  return Object.fromEntries(methods) as Methods;
}
