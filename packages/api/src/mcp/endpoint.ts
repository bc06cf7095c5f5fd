import { createMcpHandler } from '@modelcontextprotocol/server';
import type { Context } from 'hono';
import { hasRole, isProblem, limits, operations, parseJson } from '@claimboard/contract';
import { logFault, type Engine } from '@claimboard/engine';
import { createMcpServer, unreadableMessage, type Backend } from '@claimboard/mcp';
import { secretOf } from '../access/session.ts';
import { exchangeOf } from '../exchange.ts';
import { jsonResponse } from '../responses.ts';
import { readBody } from '../rest/read-body.ts';
import { Cancellations } from './cancellations.ts';

/** MCP over HTTP, for current and 2025 clients. Each request stands alone, so any server can answer the next. */
export function createMcpEndpoint(engine: Engine): (context: Context) => Promise<Response> {
  const cancellations = new Cancellations();
  const handler = createMcpHandler(({ authInfo }) => createMcpServer(authInfo!.extra!.backend as Backend));

  return async (context) => {
    const secret = secretOf(exchangeOf(context), engine);
    const { member, credentialHash } = await engine.authorise(secret, { method: 'POST', role: 'viewer' });

    let message: unknown;
    try {
      const maxBytes = hasRole(member.role, 'worker') ? limits.largeRequestBytes : limits.requestBytes;
      if (context.req.method === 'POST')
        message = parseJson(await readBody(exchangeOf(context), maxBytes), 'request body');
    } catch (error) {
      if (!isProblem(error)) throw error;
      return jsonResponse(exchangeOf(context), unreadableMessage(error), error.problem.status);
    }
    cancellations.notice(credentialHash, message);

    const backend: Backend = {
      logFault,
      role: () => member.role,
      async call(name, input, { idempotencyKey, signal }) {
        const caller = await engine.authorise(secret, operations[name]);
        const call = (gone: AbortSignal): Promise<object> =>
          engine.call(name, input, { caller, idempotencyKey, signal: () => gone });
        return input.waitSeconds ? cancellations.during(credentialHash, message, signal, call) : call(signal);
      },
    };
    const authInfo = { token: secret, clientId: member.name, scopes: [], extra: { backend } };
    return handler.fetch(context.req.raw, { parsedBody: message, authInfo });
  };
}
