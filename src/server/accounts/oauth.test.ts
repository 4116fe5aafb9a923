import Fastify from 'fastify';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { changePassword, logIn, readAccount, recover } from '../../lib/protocol/account';
import { finishOAuth, nameOAuthAccount, startOAuth } from '../../lib/protocol/oauth';
import { serverInfo } from '../../lib/protocol/server-info';
import { startTestServer, type TestServer } from '../../testing/server';
import { PERSONAL, startTestProvider, type TestProvider } from '../../testing/server-oauth';

const redirectUrl = 'http://app.invalid/account';
let provider: TestProvider;
let server: TestServer;

beforeAll(async () => {
  provider = await startTestProvider();
  const env = {
    ...provider.env,
    ...{ OAUTH_FACEBOOK_CLIENT_ID: 'f', OAUTH_FACEBOOK_CLIENT_SECRET: 'f' },
    ...{ OAUTH_TWITTER_CLIENT_ID: 't', OAUTH_TWITTER_CLIENT_SECRET: 't' },
  };
  server = await startTestServer({ env });
});
afterAll(() => Promise.all([server.stop(), provider.stop()]));

async function consent(person: string) {
  const { url, state, verifier } = await server.call(startOAuth, { provider: 'oidc', redirectUrl });
  const response = await fetch(`${url}&person=${person}&answer=allow`, { redirect: 'manual' });
  const back = new URL(response.headers.get('location') ?? '').searchParams;
  expect(back.get('state')).toBe(state);
  return { provider: 'oidc', redirectUrl, verifier, code: back.get('code') ?? '' };
}

const visit = async (person: string) =>
  (await server.call(finishOAuth, await consent(person))) as Record<string, never>;

test('each provider that is set up is offered, and is asked for no email', async () => {
  expect((await server.call(serverInfo, {})).providers).toEqual([
    { id: 'oidc', label: 'Local provider' },
    { id: 'facebook', label: 'Facebook' },
    { id: 'twitter', label: 'X/Twitter' },
  ]);
  const scopes = ['oidc', 'facebook', 'twitter'].map(async (provider) => {
    const { url } = await server.call(startOAuth, { provider, redirectUrl });
    return new URL(url).searchParams.get('scope');
  });
  expect(await Promise.all(scopes)).toEqual(['openid', 'public_profile', 'users.read tweet.read']);
});

test('a new player picks a name, and a later login opens the same account', async () => {
  await server.signUp('Taken');
  await visit('ada');
  const { ticket } = await visit('ada');
  const pick = (name: string) => server.call(nameOAuthAccount, { ticket, name });
  await expect(server.call(readAccount, {}, ticket)).rejects.toMatchObject({ status: 401 });
  await expect(pick('taken')).rejects.toMatchObject({ code: 'name-taken' });
  await expect(pick('sh1t')).rejects.toMatchObject({ code: 'bad-input', field: 'name' });
  const first = await pick('Ada');
  expect(first.account).toMatchObject({ name: 'Ada', listed: true, hasPassword: false });

  const { token } = await server.call(changePassword, { password: 'my own one' }, first.token);
  const second = await visit('ada');
  expect(await server.call(readAccount, {}, second.token)).toMatchObject({ id: first.account.id });
  expect(await server.call(readAccount, {}, token)).toMatchObject({ hasPassword: true });
  expect(await server.call(logIn, { name: 'Ada', password: 'my own one' })).toBeDefined();
});

test('another person with the same email gets another account', async () => {
  expect(await visit('ben')).toEqual({ ticket: expect.any(String) });
});

test('nothing personal reaches the disk', () => {
  const folder = join(server.dataDir, 'pb_data');
  const files = readdirSync(folder).filter((name) => name.includes('.db'));
  const bytes = files.map((name) => readFileSync(join(folder, name), 'latin1')).join('');
  expect(bytes).toContain('Taken');
  expect([PERSONAL.name, PERSONAL.email, 'realname'].filter((t) => bytes.includes(t))).toEqual([]);
});

test('a wrong verifier and a used code are refused', async () => {
  const refused = { code: 'provider-refused' };
  const forged = { ...(await consent('ada')), verifier: 'another' };
  await expect(server.call(finishOAuth, forged)).rejects.toMatchObject(refused);
  const honest = await consent('ada');
  await server.call(finishOAuth, honest);
  await expect(server.call(finishOAuth, honest)).rejects.toMatchObject(refused);
});

test('of four first logins and four names sent at once, one account comes', async () => {
  const tickets = await Promise.all([1, 2, 3, 4].map(() => visit('dev').catch(() => null)));
  const { ticket } = await visit('dev');
  const picks = await Promise.allSettled(
    tickets.map((first, n) =>
      server.call(nameOAuthAccount, { ticket: first?.ticket ?? ticket, name: `Dev ${n}` }),
    ),
  );
  const named = picks.flatMap((pick) => (pick.status === 'fulfilled' ? [pick.value] : []));
  expect(named).toHaveLength(1);
  const refusals = picks.flatMap((pick) => (pick.status === 'rejected' ? [pick.reason.code] : []));
  expect(['conflict', 'provider-refused']).toEqual(expect.arrayContaining(refusals));
  const { account, recoveryCode: code } = named[0];
  expect((await visit('dev')).account).toEqual(account);
  const recovered = await server.call(recover, {
    name: account.name,
    code,
    password: 'my own one',
  });
  expect(recovered.account.id).toBe(account.id);
});

test('a provider’s error reaches the log, without secrets and without a flood', async () => {
  const strict = Fastify();
  strict.addContentTypeParser('*', { parseAs: 'string' }, (_, body, done) => done(null, body));
  strict.post('/token', ({ body }, reply) => {
    const code = new URLSearchParams(String(body)).get('code');
    const description = `No client has the secret\nmistyped-secret, for ${code}.`;
    return reply.code(401).send({ error: 'invalid_client', error_description: description });
  });
  const env = {
    ...provider.env,
    OAUTH_OIDC_CLIENT_SECRET: 'mistyped-secret',
    OAUTH_OIDC_TOKEN_URL: `${await strict.listen({ port: 0, host: '127.0.0.1' })}/token`,
  };
  const misled = await startTestServer({ env });
  onTestFinished(async () => void (await Promise.all([misled.stop(), strict.close()])));

  const input = { provider: 'oidc', redirectUrl, code: 'one-time-code', verifier: 'a-verifier' };
  for (let tries = 0; tries < 8; tries++) {
    await expect(misled.call(finishOAuth, input)).rejects.toMatchObject({
      code: 'provider-refused',
    });
  }
  const line =
    'A login with oidc failed. Failed to fetch OAuth2 token. ' +
    'The provider answered 401 invalid_client No client has the secret …, for ….';
  expect(misled.logged).toEqual(Array(5).fill(line));
});

test('with sign-up closed, a known player gets in and a new one does not', async () => {
  await server.services.policy.setSignUp(false);
  await expect(visit('cleo')).rejects.toMatchObject({ code: 'sign-up-closed' });
  expect((await visit('ada')).account).toMatchObject({ name: 'Ada' });
});
