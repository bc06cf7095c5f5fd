import { send, type Answer, type Caller } from './http.ts';

/** The cookie that an answer sets, as a browser would send it back. */
export function cookieFrom({ headers }: Answer): string {
  const cookie = headers['set-cookie']?.[0]?.split(';')[0];
  if (!cookie) throw new Error('The answer sets no cookie.');
  return cookie;
}

export function signIn(member: Caller): Promise<Answer> {
  return send(member, { route: 'POST /api/session' });
}

export function follow(link: string, method = 'GET'): Promise<Answer> {
  const { origin, pathname, search } = new URL(link);
  return send({ url: origin }, { route: `${method} ${pathname}${search}` });
}
