import { operations, type EventFeed, type Operation, type OperationName } from '@claimboard/contract';
import type { Engine } from '@claimboard/engine';
import { secretOf } from '../access/session.ts';
import type { Exchange } from '../exchange.ts';
import { downloadResponse, jsonResponse } from '../responses.ts';
import { eventStreamResponse } from './event-stream.ts';
import { gatherInput, idempotencyKeyOf, type Target } from './gather-input.ts';

function toResponse(exchange: Exchange, operation: Operation, reply: object): Response {
  if (operation.replyType === 'text/event-stream') return eventStreamResponse(reply as EventFeed);
  if (operation.replyType) return downloadResponse(reply as Uint8Array | ReadableStream);
  const isCreated = operation.creates && (!('outcome' in reply) || reply.outcome === 'created');
  return jsonResponse(exchange, reply, isCreated ? 201 : 200);
}

/** Runs the operation that a request was routed to. */
export async function answer(
  engine: Engine,
  name: OperationName,
  exchange: Exchange,
  target: Target,
): Promise<Response> {
  const operation: Operation = operations[name];
  const caller = await engine.authorise(secretOf(exchange, engine), operation);
  const reply = await engine.call(name, await gatherInput(exchange, target, operation), {
    caller,
    idempotencyKey: idempotencyKeyOf(exchange),
    signal: () => exchange.signal(),
  });
  return toResponse(exchange, operation, reply);
}
