import type { Context } from 'hono';
import { ClaimboardError } from '@claimboard/contract';
import { METRICS_TYPE, type Engine } from '@claimboard/engine';
import { secretOf } from './access/session.ts';
import { exchangeOf } from './exchange.ts';
import { jsonResponse, respond } from './responses.ts';

export function healthResponse(context: Context, engine: Engine): Response {
  const { faults, filesOwed } = engine.health();
  const failing = Object.entries(faults).filter(([, fault]) => fault !== null);
  if (failing.length > 0) {
    throw new ClaimboardError('unavailable', failing.map(([, fault]) => fault).join(' '), {
      failing: failing.map(([part]) => part),
      next: 'See the server log. The server recovers by itself once the cause is gone.',
    });
  }
  // One path that is blocked on every server must not make a load balancer drop them all.
  return jsonResponse(
    exchangeOf(context),
    filesOwed > 0 ? { status: 'degraded', filesOwed } : { status: 'ok' },
  );
}

export async function metricsResponse(context: Context, engine: Engine): Promise<Response> {
  await engine.authorise(secretOf(exchangeOf(context), engine), { method: 'GET', role: 'viewer' });
  return respond(await engine.metrics(), 200, { 'Content-Type': METRICS_TYPE });
}
