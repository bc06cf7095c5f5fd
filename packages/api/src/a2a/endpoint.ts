import { toJsonRpcError } from '@a2a-js/sdk/errors';
import { JsonRpcTransportHandler, ServerCallContext } from '@a2a-js/sdk/server';
import type { Context } from 'hono';
import type { Engine } from '@claimboard/engine';
import { secretOf } from '../access/session.ts';
import { exchangeOf } from '../exchange.ts';
import { adviceHeaders, respond } from '../responses.ts';
import { agentCard } from './card.ts';
import { httpStatusOf, toA2aError } from './errors.ts';
import { memberOf } from './member.ts';
import { checkVersion, readParams, readRequest, type RpcRequest } from './read-request.ts';
import { requestHandler } from './request-handler.ts';
import { streamResponse } from './stream.ts';

interface RpcReply {
  jsonrpc: string;
  id: RpcRequest['id'];
  error?: unknown;
}

function replyResponse(reply: RpcReply): Response {
  const status = reply.error ? httpStatusOf(reply.error as { code: number }) : 200;
  return respond(JSON.stringify(reply), status, {
    'Content-Type': 'application/json',
    ...adviceHeaders(status),
  });
}

/** Answers one request of the protocol's JSON-RPC binding. */
export async function answer(context: Context, engine: Engine): Promise<Response> {
  let id: RpcRequest['id'] = null;
  const failure = (error: unknown): RpcReply => ({
    jsonrpc: '2.0',
    id,
    error: toJsonRpcError(toA2aError(error)),
  });
  try {
    // As for a read, since the method is not yet known. A write checks the role in its own transaction.
    const caller = await engine.authorise(secretOf(exchangeOf(context), engine), {
      method: 'GET',
      role: 'viewer',
    });
    const request = await readRequest(context);
    id = request.id;
    checkVersion(context);
    const params = readParams(request);

    const member = memberOf(engine, caller, exchangeOf(context).signal());
    const transport = new JsonRpcTransportHandler(requestHandler(member, () => agentCard(context, engine)));
    const reply = await transport.handle({ ...request, params }, new ServerCallContext());
    return Symbol.asyncIterator in reply ? await streamResponse(reply, failure) : replyResponse(reply);
  } catch (error) {
    return replyResponse(failure(error));
  }
}
