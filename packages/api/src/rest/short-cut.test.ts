import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { expect, onTestFinished, test } from 'vitest';
import { API_PREFIX, operationEntries } from '@claimboard/contract';
import type { Engine } from '@claimboard/engine';
import { createHandler } from '../handler.ts';
import { createShortCut } from './short-cut.ts';

/** Replies with what it was asked, since only the way to it is under test. */
const echo = {
  settings: {},
  authorise: async () => ({}),
  call: async (name: string, input: unknown) => ({ name, input }),
} as unknown as Engine;

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return async (head: string) => {
    const socket = connect((server.address() as AddressInfo).port, '127.0.0.1');
    socket.write(`${head}\r\nAuthorization: Bearer x\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{}`);
    return (await text(socket)).replace(/Date: .*\r\n/, '');
  };
}

test('the short cut takes every plain call, and answers just as the handler does', async () => {
  const handle = getRequestListener(createHandler(echo), { overrideGlobalObjects: false });
  const shortCut = createShortCut(echo);
  let taken = 0;
  const askHandler = await serve((request, response) => void handle(request, response));
  const askEither = await serve((request, response) => {
    if (shortCut(request, response)) taken++;
    else void handle(request, response);
  });
  const compare = async (line: string, headers = 'Host: localhost') => {
    const head = `${line} HTTP/1.1\r\n${headers}`;
    expect(await askEither(head), head).toBe(await askHandler(head));
  };

  const inJson = operationEntries.filter(([, { replyType }]) => !replyType);
  for (const [, { method, path }] of inJson)
    await compare(`${method} ${API_PREFIX}${path.replace(/\{\w+\}/g, 'a.b')}`);
  expect(taken).toBe(inJson.length);

  for (const path of ['/tasks/', '/tasks/T%2D1', '/tasks/../units', '/tasks/bulk', '/tasks?limit=1', '/none'])
    for (const method of ['GET', 'HEAD', 'POST']) await compare(`${method} ${API_PREFIX}${path}`);
  for (const host of [
    'board.example',
    'a@localhost',
    '[::1]:80',
    'localhost\r\nOrigin: http://board.example',
  ])
    await compare(`GET ${API_PREFIX}/tasks`, `Host: ${host}`);
});
