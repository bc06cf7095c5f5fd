import { Pool } from 'undici';

/** Sends JSON, by POST unless told otherwise, and resolves with the reply's. Rejects on any status but 200. */
export type Ask = <Reply>(
  path: string,
  body: object | undefined,
  headers?: Record<string, string>,
  method?: string,
) => Promise<Reply>;

export interface Connections {
  ask: Ask;
  close: () => Promise<void>;
}

const TIMEOUT_MS = 30_000;

/** Keep-alive connections, through undici's lowest level: the load shares its cores with what it measures. */
export function openConnections(url: string, connections: number): Connections {
  const pool = new Pool(url, { connections, headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });

  const send = (
    method: string,
    path: string,
    body: string,
    headers: Record<string, string>,
  ): Promise<string> =>
    new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let status = 0;
      pool.dispatch(
        { method, path, body, headers },
        {
          // undici tells this form of handler from its older one by this method.
          onRequestStart: () => undefined,
          onResponseStart: (_controller, statusCode) => (status = statusCode),
          onResponseData: (_controller, chunk) => chunks.push(chunk),
          onResponseError: (_controller, error) => reject(error),
          onResponseEnd() {
            const text = Buffer.concat(chunks).toString();
            if (status === 200) resolve(text);
            else reject(new Error(`${method} ${path} answered ${status}: ${text}`));
          },
        },
      );
    });

  return {
    ask: async (path, body, headers, method = 'POST') =>
      JSON.parse(
        await send(method, path, JSON.stringify(body), { 'content-type': 'application/json', ...headers }),
      ),
    close: () => pool.destroy(),
  };
}
