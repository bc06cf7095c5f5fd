import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createHandler, SetupError, type Engine } from '@claimboard/api';
import { boardListener, type BoardSource } from './board.ts';

export interface Address {
  host: string;
  port: number;
}

const API_URL = /^\/api(?:[/?]|$)/;
const FINISH_REQUESTS_MS = 2500;
const ANY_ADDRESS: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** One server for both: `/api` goes straight to the handler, which is ten times quicker than through Next. */
export async function listen(engine: Engine, { host, port }: Address, board: BoardSource): Promise<Server> {
  // Next relies on the real Request and Response, so the adapter must leave them alone.
  const api = getRequestListener(createHandler(engine), { overrideGlobalObjects: false });
  const pages = boardListener(board);
  // Longer than clients and proxies keep a connection idle, so that they never send on one that is closing.
  const server = createServer({ keepAliveTimeout: 75_000 }, (request, response) => {
    if (API_URL.test(request.url ?? '')) void api(request, response);
    else pages(request, response);
  });

  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
    return server;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use. Choose another with --port.' : message;
    throw new SetupError(`Cannot listen on port ${port} of ${host}: ${cause}`);
  }
}

export function urlOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  const host = ANY_ADDRESS[address] ?? address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Lets the requests that are under way finish, for a short while. */
export async function stopListening(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  const closingIdle = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = new Promise((resolve) => setTimeout(resolve, FINISH_REQUESTS_MS).unref());
  await Promise.race([closed, deadline]);
  clearInterval(closingIdle);
  server.closeAllConnections();
}
