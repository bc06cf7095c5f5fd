import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { createHandler, createShortCut, SetupError, type Engine } from '@claimboard/api';
import { boardListener, type BoardSource } from './board.ts';

export interface Address {
  host: string;
  port: number;
}

export interface Listener {
  url: string;
  stop: () => Promise<void>;
}

const API_URL = /^\/(?:api|\.well-known)(?:[/?]|$)/;
const FINISH_REQUESTS_MS = 2500;
const ANY_ADDRESS: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

class CallsUnderWay {
  #count = 0;
  #onNone: (() => void) | undefined;
  readonly #end = (): void => {
    if (--this.#count === 0) this.#onNone?.();
  };

  add(response: ServerResponse): void {
    this.#count++;
    response.on('close', this.#end);
  }

  async untilNone(): Promise<void> {
    if (this.#count > 0) await new Promise<void>((resolve) => (this.#onNone = resolve));
  }
}

/** One server for both: `/api` and `/.well-known` go straight to the handler, without the cost of Next's routing. */
export async function listen(engine: Engine, { host, port }: Address, board: BoardSource): Promise<Listener> {
  // Next relies on the real Request and Response, so the adapter must leave them alone.
  const api = getRequestListener(createHandler(engine), { overrideGlobalObjects: false });
  const shortCut = createShortCut(engine);
  const calls = new CallsUnderWay();
  const pages = boardListener(board);
  // Longer than clients and proxies keep a connection idle, so that they never send on one that is closing.
  const server = createServer({ keepAliveTimeout: 75_000 }, (request, response) => {
    if (!API_URL.test(request.url ?? '')) return pages(request, response);
    calls.add(response);
    if (!shortCut(request, response)) void api(request, response);
  });

  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
    return { url: urlOf(server), stop: () => stop(server, calls) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use. Choose another with --port.' : message;
    throw new SetupError(`Cannot listen on port ${port} of ${host}: ${cause}`);
  }
}

function urlOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  const host = ANY_ADDRESS[address] ?? address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Lets the API calls that are under way finish, for a short while. */
async function stop(server: Server, calls: CallsUnderWay): Promise<void> {
  server.close();
  await Promise.race([calls.untilNone(), sleep(FINISH_REQUESTS_MS, undefined, { ref: false })]);
  server.closeAllConnections();
}
