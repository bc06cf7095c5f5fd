import { Hono, type Context } from 'hono';
import { ClaimboardError } from '@claimboard/contract';
import type { Engine } from '@claimboard/engine';
import { addA2aRoutes } from './a2a/routes.ts';
import { originCheck } from './access/origin.ts';
import { addSessionRoutes, secretOf } from './access/session.ts';
import { exchangeOf } from './exchange.ts';
import { openApiDocument } from './openapi/document.ts';
import { healthResponse, metricsResponse } from './operating.ts';
import { jsonResponse, problemResponse } from './responses.ts';
import { addOperationRoutes } from './rest/routes.ts';

export type Handler = (request: Request, bindings?: object) => Response | Promise<Response>;

/** Everything under `/api`, for any server that speaks Request and Response. */
export function createHandler(engine: Engine): Handler {
  const app = new Hono({ strict: false });
  // A scraper reaches each server by that server's own name. Its token is what keeps web pages out.
  app.get('/api/metrics', (context) => metricsResponse(context, engine));
  const checkOrigin = originCheck(engine.settings.publicUrl);
  app.use((context, next) => {
    checkOrigin(exchangeOf(context));
    return next();
  });
  addOperationRoutes(app, engine);
  addSessionRoutes(app, engine);

  // Loaded when first called, so that a server with no MCP agents starts sooner.
  let mcp: Promise<(context: Context) => Promise<Response>> | undefined;
  app.all('/api/mcp', async (context) => {
    mcp ??= import('./mcp/endpoint.ts').then(({ createMcpEndpoint }) => createMcpEndpoint(engine));
    return (await mcp)(context);
  });

  app.get('/api/health', (context) => healthResponse(context, engine));

  let document: object | undefined;
  app.get('/api/openapi.json', async (context) => {
    await engine.authorise(secretOf(exchangeOf(context), engine), { method: 'GET', role: 'viewer' });
    return jsonResponse(exchangeOf(context), (document ??= openApiDocument()));
  });

  addA2aRoutes(app, engine);

  app.notFound((context) => {
    const { req } = context;
    const next = 'See /api/openapi.json for the routes and their methods.';
    return problemResponse(
      exchangeOf(context),
      new ClaimboardError('not_found', `There is no route ${req.method} ${req.path}.`, { next }),
    );
  });
  app.onError((error, context) => problemResponse(exchangeOf(context), error));

  return app.fetch;
}
