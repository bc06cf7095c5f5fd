import type { Hono } from 'hono';
import { API_PREFIX, operationEntries, type Operation } from '@claimboard/contract';
import type { Engine } from '@claimboard/engine';
import { exchangeOf } from '../exchange.ts';
import { answer } from './answer.ts';

export function routeOf({ path }: Operation): string {
  return API_PREFIX + path.replace(/\{(\w+)\}/g, ':$1');
}

/** One route for each row of the contract. */
export function addOperationRoutes(app: Hono, engine: Engine): void {
  for (const [name, operation] of operationEntries) {
    app.on(operation.method, routeOf(operation), (context) =>
      answer(engine, name, exchangeOf(context), { url: context.req.url, params: context.req.param() }),
    );
  }
}
