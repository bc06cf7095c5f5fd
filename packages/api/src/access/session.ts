import type { Context, Hono } from 'hono';
import { generateCookie } from 'hono/cookie';
import { parse } from 'hono/utils/cookie';
import { ClaimboardError, isProblem } from '@claimboard/contract';
import { SESSION_SECONDS, SIGN_IN_PATH, type Engine } from '@claimboard/engine';
import { exchangeOf, type Exchange } from '../exchange.ts';
import { respond } from '../responses.ts';

// Browsers share cookies between ports, so two servers on one machine would sign each other out.
function cookieName(exchange: Exchange, { settings }: Engine): string {
  // A proxy may give each of several servers a Host of its own, and one cookie must serve for all.
  const address = settings.publicUrl ?? exchange.header('host') ?? '';
  return `claimboard_session${/:(\d+)$/.exec(address)?.[0].replace(':', '_') ?? ''}`;
}

function sessionOf(exchange: Exchange, engine: Engine): string | undefined {
  const name = cookieName(exchange, engine);
  return parse(exchange.header('cookie') ?? '', name)[name];
}

/** The bearer token, else the session cookie. */
export function secretOf(exchange: Exchange, engine: Engine): string {
  const authorization = exchange.header('authorization');
  const secret = authorization ? /^Bearer +(\S+)$/i.exec(authorization)?.[1] : sessionOf(exchange, engine);
  if (!secret) throw new ClaimboardError('unauthenticated', 'No bearer token or session was sent.');
  return secret;
}

export function addSessionRoutes(app: Hono, engine: Engine): void {
  const cookie = (context: Context, secret: string): Record<string, string> => ({
    'Set-Cookie': generateCookie(cookieName(exchangeOf(context), engine), secret, {
      httpOnly: true,
      sameSite: 'Lax',
      secure: engine.settings.publicUrl?.startsWith('https:'),
      maxAge: secret ? SESSION_SECONDS : 0,
    }),
  });

  app.get(SIGN_IN_PATH, async (context) => {
    // A link checker's HEAD must not use the link up.
    if (context.req.method === 'HEAD') return respond(null, 204, {});
    try {
      const secret = await engine.signIn('link', context.req.query('code') ?? '');
      return respond(null, 303, { Location: '/', ...cookie(context, secret) });
    } catch (error) {
      if (!isProblem(error, 'unauthenticated')) throw error;
      return respond(null, 303, { Location: '/sign-in?link=expired' });
    }
  });

  app.post('/api/session', async (context) =>
    respond(null, 204, cookie(context, await engine.signIn('token', secretOf(exchangeOf(context), engine)))),
  );

  app.delete('/api/session', async (context) => {
    const secret = sessionOf(exchangeOf(context), engine);
    if (secret) await engine.signOut(secret);
    return respond(null, 204, cookie(context, ''));
  });
}
