import type { IncomingMessage, ServerResponse } from 'node:http';
import { RegExpRouter } from 'hono/router/reg-exp-router';
import { operationEntries, operations, type Operation, type OperationName } from '@claimboard/contract';
import type { Engine } from '@claimboard/engine';
import { originCheck } from '../access/origin.ts';
import { NodeExchange } from '../exchange.ts';
import { problemResponse } from '../responses.ts';
import { answer } from './answer.ts';
import { routeOf } from './routes.ts';

/** With no query, escape or dot segment, so there is nothing to parse. */
const PLAIN_URL = /^(?:\/[\w-][\w.-]*)+$/;
const PLAIN_HOST = /^(?:[a-z\d.-]+|\[::1\])(?::\d{1,5})?$/;
/** What is left of a larger body after a refusal must be drained with care. */
const SMALL_BODY_BYTES = 64 * 1024;

interface Route {
  name: OperationName;
  params: Record<string, string>;
}

/** The router takes no fixed segment beside a parameter, so the fixed paths are kept apart. */
function routeFinder(): (method: string, url: string) => Route | undefined {
  const [fixed, withParams] = [new RegExpRouter<OperationName>(), new RegExpRouter<OperationName>()];
  for (const [name, operation] of operationEntries)
    (operation.path.includes('{') ? withParams : fixed).add(operation.method, routeOf(operation), name);
  return (method, url) => {
    const exact = fixed.match(method, url)[0][0];
    if (exact) return { name: exact[0], params: {} };
    const [[found], values] = withParams.match(method, url);
    if (!found) return undefined;
    const params: Route['params'] = {};
    for (const field in found[1]) params[field] = values![found[1][field] as number]!;
    return { name: found[0], params };
  };
}

function isPlain({ url = '', headers }: IncomingMessage): boolean {
  const isSmall = !headers['transfer-encoding'] && Number(headers['content-length'] ?? 0) <= SMALL_BODY_BYTES;
  return isSmall && PLAIN_URL.test(url) && PLAIN_HOST.test(headers.host ?? '');
}

/**
 * Answers a plain call of an operation with no web Request around it, which saves a tenth of its cost.
 * Returns false for any other request, which is the handler's.
 */
export function createShortCut(
  engine: Engine,
): (incoming: IncomingMessage, outgoing: ServerResponse) => boolean {
  const findRoute = routeFinder();
  const checkOrigin = originCheck(engine.settings.publicUrl);
  return (incoming, outgoing) => {
    const { method = '', url = '' } = incoming;
    const route = isPlain(incoming) && findRoute(method, url);
    if (!route || (operations[route.name] as Operation).replyType) return false;

    const exchange = new NodeExchange(incoming, outgoing);
    const refuse = (error: unknown): Response => problemResponse(exchange, error);
    try {
      checkOrigin(exchange);
      answer(engine, route.name, exchange, { url, params: route.params }).catch(refuse);
    } catch (error) {
      refuse(error);
    }
    return true;
  };
}
