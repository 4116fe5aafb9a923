import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import PocketBase from 'pocketbase';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { range } from '../../lib/engine/random';
import { readLeaderboard } from '../../lib/protocol/leaderboards';
import { pull, push } from '../../lib/protocol/sync';
import { calculeteRecord } from '../../testing/records';
import { startTestServer, type TestServer } from '../../testing/server';
import { tempFolder } from '../../testing/server-env';
import { clientFor } from '../pocketbase/queries';

const SITE = {
  'build/index.html': 'home<script>start()</script><script src="/x.js"></script>',
  'build/404.html': 'shell',
  'build/calculete.html': 'calculete',
  'build/embed/calculete.html': 'embedded',
  'build/sw.js': 'worker',
  'build/_app/immutable/app.Ab_1.js': 'plain',
  'build/_app/immutable/app.Ab_1.js.br': brotliCompressSync('packed'),
  'secret.html': 'secret',
};
const folder = tempFolder();
let server: TestServer;
let token: string;

beforeAll(async () => {
  for (const [path, content] of Object.entries(SITE)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  server = await startTestServer({ env: { BUILD_DIR: join(folder, 'build') } });
  const owner = await server.signUp('Owner');
  await server.call(push, { games: [calculeteRecord('private')] }, owner.token);
  token = (await server.signUp('Other')).token;
});
afterAll(() => server.stop().then(() => rmSync(folder, { recursive: true })));

const visit = (path: string, init?: RequestInit) => fetch(server.url + path, init);
const policyOf = async (path: string) => (await visit(path)).headers.get('content-security-policy');
const statusOf = (call: Promise<unknown>) => call.then(() => 200).catch((error) => error.status);

const NOT_FOUND =
  '{"error":"There is nothing at this address.","code":"not-found","reason":"unknown-address"}';

test.each([
  ['/calculete', 200, 'calculete'],
  ['/calculete/?x=1', 200, 'calculete'],
  ['/404.html', 200, 'shell'],
  ['/no/such/page', 404, 'shell'],
  ['/..%2fsecret', 404, 'shell'],
  ['/missing.js', 404, NOT_FOUND],
  ['/api/missing', 404, NOT_FOUND],
])('%s answers %i', async (path, status, text) => {
  const response = await visit(path);
  expect([response.status, await response.text()]).toEqual([status, text]);
});

test('hashed files are precompressed and kept for a year, and the rest is revalidated', async () => {
  const script = await visit('/_app/immutable/app.Ab_1.js', {
    headers: { 'accept-encoding': 'br' },
  });
  expect(await script.text()).toBe('packed');
  expect(script.headers.get('content-type')).toContain('javascript');
  expect(script.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
  expect((await visit('/sw.js')).headers.get('cache-control')).toBe('no-cache');
});

test('a page of games is compressed for a caller that can unpack it', async () => {
  await server.call(push, { games: [calculeteRecord('daily-1', 700)] }, token);
  const encodingFor = async (accepted: string) => {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      'accept-encoding': accepted,
    };
    const response = await visit(pull.path, { method: 'POST', headers, body: '{"cursor":0}' });
    expect((await response.json()).games).toHaveLength(1);
    return response.headers.get('content-encoding');
  };
  expect([await encodingFor('br, gzip'), await encodingFor('gzip;q=0')]).toEqual(['gzip', null]);
});

test('a page may run only its own inline script, and only an embed may be framed', async () => {
  expect(await policyOf('/')).toMatch(/script-src 'self' 'sha256-[\w+/]{43}=';/);
  expect(await policyOf('/calculete')).toContain("script-src 'self';");
  for (const path of ['/', '/account', '/embed/..%2fcalculete', '/api/health']) {
    expect(await policyOf(path)).toContain("frame-ancestors 'none'");
  }
  expect(await policyOf('/embed/calculete?level=easy')).not.toContain('frame-ancestors');
  expect(await policyOf('/embed/make-10')).not.toContain('frame-ancestors');
  expect((await visit('/embed/calculete')).headers.get('x-frame-options')).toBeNull();
});

test('an app on another origin may send a token, and read a refusal', async () => {
  const origin = 'https://pages.invalid';
  const asks = {
    'access-control-request-method': 'POST',
    'access-control-request-headers': 'authorization',
  };
  const { headers } = await visit(push.path, { method: 'OPTIONS', headers: { origin, ...asks } });
  expect(headers.get('access-control-allow-headers')).toBe('authorization');
  const refusal = await visit(push.path, { method: 'POST', headers: { origin } });
  expect([refusal.status, refusal.headers.get('access-control-allow-origin')]).toEqual([401, '*']);
});

test.each(['{"games":', '[]', '', '{"__proto__":{}}'])(
  'the body %j gets a sentence',
  async (body) => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const response = await visit(push.path, { method: 'POST', headers, body });
    expect(await response.json()).toMatchObject({ code: 'bad-input', error: expect.any(String) });
  },
);

test('through /pb, the SDK reaches no collection and no superuser route', async () => {
  const pb = new PocketBase(`${server.url}/pb`).autoCancellation(false);
  pb.authStore.save(token);
  const attempts = [
    pb.collection('games').create({ sortKey: 999 }),
    pb.collection('bests').create({ sortKey: 999 }),
    pb.collection('games').getList(),
    pb.collection('users').create({}),
    pb.collection('_superusers').authWithPassword('a@b.invalid', 'password'),
    pb.collection('pbc_3142635823').authWithPassword('a@b.invalid', 'password'),
    pb.send('/api/sql', { method: 'POST', body: { query: 'SELECT 1' } }),
    pb.send('/api/batch', { method: 'POST', body: { requests: [] } }),
    pb.send('/api/realtime/..%2fsettings', {}),
    pb.send('/_/', {}),
    pb.backups.getFullList(),
  ];
  expect(await Promise.all(attempts.map(statusOf))).toEqual(attempts.map(() => 404));
  const body = { clientId: 'x', subscriptions: ['games/*'] };
  expect(await statusOf(pb.send('/api/realtime', { method: 'POST', body }))).toBe(403);
});

test('even on PocketBase’s own port, a player’s token lists only its own rank, and writes nothing', async () => {
  const pb = clientFor(server.services.database.url, token);
  const ours = await server.pocketbase((admin) =>
    admin.collections.getFullList({ filter: 'system = false' }),
  );
  const [game] = await server.pocketbase((admin) => admin.collection('games').getFullList());
  const attempts = [
    ...ours
      .filter(({ name }) => name !== 'ranked_rows')
      .map(({ name }) => pb.collection(name).getList()),
    ...ours.map(({ name }) =>
      pb
        .collection(name)
        .create({ nameKey: 'x', password: 'long enough', passwordConfirm: 'long enough' }),
    ),
    pb.collection('games').getOne(game.id),
    pb.collection('accounts').getOne(game.player),
    pb.collection('users').update(game.player, { admin: true }),
  ];
  expect(await Promise.all(attempts.map(statusOf))).not.toContain(200);

  const ranked = async (client) =>
    (await client.collection('ranked_rows').getFullList()).map(({ player }) => player);
  expect(await server.pocketbase(ranked)).toContain(game.player);
  expect(await ranked(pb)).not.toContain(game.player);
  expect(await ranked(clientFor(server.services.database.url, ''))).toEqual([]);
});

test('300 open streams leave other requests unhindered', async () => {
  const open = () =>
    new Promise<{ destroy(): void }>((resolve, reject) => {
      get(`${server.url}/pb/api/realtime`, { agent: false }, (stream) =>
        stream.once('data', () => resolve(stream)),
      ).on('error', reject);
    });
  const streams = await Promise.all(range(1, 300).map(open));
  expect((await server.call(readLeaderboard, { id: 'calculete/classic-easy' })).players).toBe(1);
  for (const stream of streams) stream.destroy();
});

test('none of this was logged as a failure', () => {
  expect(server.logged).toEqual([]);
});
