import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it as test } from 'vitest';
import { describeOnBothDatabases } from '@claimboard/tooling/test/databases';
import { ownFolder, ownServer, sharingServer } from '../support/fixtures.ts';
import { call, refusal, send } from '../support/http.ts';
import type { Server } from '../support/server.ts';
import { cookieFrom, follow, signIn } from '../support/sessions.ts';
import { times } from '../support/team.ts';

const SIGNED_OUT = refusal(401, 'unauthenticated');
const signedInAs = (name: string) => ({ json: { member: { name } } });

function whoHas(server: Server, Cookie: string) {
  return send(server, { route: 'GET /api/v1/me', headers: { Cookie } });
}

function issueWith(server: Server, Cookie: string, unit: string) {
  return send(server, { route: 'POST /api/v1/tasks', headers: { Cookie }, json: { title: 'Count', unit } });
}

describeOnBothDatabases('signing in', (newDatabase) => {
  const it = sharingServer(newDatabase);

  it('exchanges a token for a cookie that scripts cannot read, and that acts as its member', async ({
    server,
    team,
  }) => {
    const answer = await signIn(team.worker);

    expect(answer.headers['set-cookie']).toEqual([expect.stringMatching(/; HttpOnly; SameSite=Lax$/)]);
    expect(cookieFrom(answer)).not.toContain(team.worker.token);
    expect((await issueWith(server, cookieFrom(answer), team.unit)).json.task).toMatchObject({
      issuer: team.worker.name,
    });
  });

  it('ends with signing out, for that session alone, even if its cookie was kept', async ({
    server,
    team,
  }) => {
    const [Cookie, other] = [cookieFrom(await signIn(team.worker)), cookieFrom(await signIn(team.worker))];
    await issueWith(server, Cookie, team.unit);

    const answer = await send(server, { route: 'DELETE /api/session', headers: { Cookie } });

    expect(answer.headers['set-cookie']).toEqual([expect.stringContaining('Max-Age=0')]);
    expect(await issueWith(server, Cookie, team.unit)).toMatchObject(SIGNED_OUT);
    expect(await whoHas(server, Cookie)).toMatchObject(SIGNED_OUT);
    expect(await whoHas(server, other)).toMatchObject(signedInAs(team.worker.name));
  });

  it.for(['revokeMember', 'issueToken'] as const)(
    'ends when %s ends the token',
    async (name, { server, team }) => {
      const cookie = cookieFrom(await signIn(team.worker));

      await team.founder[name]({ name: team.worker.name });

      expect(await whoHas(server, cookie)).toMatchObject(SIGNED_OUT);
      expect(await signIn(team.worker)).toMatchObject(SIGNED_OUT);
    },
  );

  it('does not let a session renew itself for ever', async ({ server, team }) => {
    const Cookie = cookieFrom(await signIn(team.worker));

    expect(await send(server, { route: 'POST /api/session', headers: { Cookie } })).toMatchObject(SIGNED_OUT);
  });

  it('works once with a link from `claimboard sign-in-link`, however many follow it at once', async ({
    server,
  }) => {
    const link = await server.signInLink();
    await follow(link, 'HEAD');

    const answers = await times(5, () => follow(link));

    const admitted = answers.filter(({ headers }) => headers['set-cookie']);
    expect(admitted).toMatchObject([{ status: 303, headers: { location: '/' } }]);
    expect(answers.filter(({ headers }) => headers.location === '/sign-in?link=expired')).toHaveLength(4);
    expect(await whoHas(server, cookieFrom(admitted[0]!))).toMatchObject(signedInAs('founder'));
  });

  it('outlasts a restart, as does a link that was made while the server was down', async ({
    server,
    team,
  }) => {
    const cookie = cookieFrom(await signIn(team.worker));
    await server.kill('SIGTERM');
    const link = await server.signInLink();

    await server.restart();

    expect(await whoHas(server, cookie)).toMatchObject(signedInAs(team.worker.name));
    expect(await whoHas(server, cookieFrom(await follow(link)))).toMatchObject(signedInAs('founder'));
  });
});

test('a first start with no admin token prints a link, and keeps a token in a private file until one is set', async () => {
  const home = ownFolder();
  const first = await ownServer({ home, env: { CLAIMBOARD_ADMIN_TOKEN: '' } });
  await expect.poll(first.log).toContain('code=');
  const file = join(home, 'admin-token');
  const token = readFileSync(file, 'utf8').trim();

  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(first.log()).toContain(file);
  expect(first.log()).not.toContain(token);
  const cookie = cookieFrom(await follow(/\S+code=\S+/.exec(first.log())![0]));
  expect(await whoHas(first, cookie)).toMatchObject(signedInAs('founder'));

  await first.restart();
  expect(await call({ url: first.url, token }, 'getMe')).toMatchObject(signedInAs('founder'));

  await first.stop();
  const second = await ownServer({ home });
  expect(await call({ url: second.url, token }, 'getMe')).toMatchObject(SIGNED_OUT);
  expect((await second.admin.getMe()).member.name).toBe('founder');
});
