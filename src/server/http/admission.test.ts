import Fastify from 'fastify';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import * as v from 'valibot';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { range } from '../../lib/engine/random';
import { logOutEverywhere } from '../../lib/protocol/account';
import { done, type Endpoint } from '../../lib/protocol/endpoint';
import { push } from '../../lib/protocol/sync';
import { startTestServer, type TestServer } from '../../testing/server';
import { clientOf } from '../../testing/server-client';
import { SHARE } from '../shares';
import { AT_ONCE, REQUESTS } from './admission';
import { answerFailures, Api } from './api';
import { limitConnections } from './connections';
import { LARGE_BYTES_IN_A_WINDOW } from './large-bodies';
import { relay } from './realtime';

const LONG_WAIT = { timeout: 20_000 };
/** Its requests end when the test says so. */
const held = {
  method: 'POST',
  path: '/held',
  access: 'anyone',
  input: v.object({}),
  answer: done,
} satisfies Endpoint;
const quick = { ...held, path: '/quick' };
const personal = { ...held, path: '/personal', access: 'player' } satisfies Endpoint;

const app = Fastify({ forceCloseConnections: true });
const sockets: Socket[] = [];
let server: TestServer;
let url: string;
let started: number;
let parsed: number;
let gate: Promise<void>;
let open: () => void;

beforeAll(async () => {
  server = await startTestServer({ env: { TRUST_PROXY: '1' } });
  answerFailures(app, server.services.log);
  app.addHook('preValidation', async () => void (parsed += 1));
  const api = new Api(app, server.services);
  api.handle(quick, async () => ({ done: true as const }));
  async function waitAtGate() {
    started += 1;
    await gate;
    return { done: true as const };
  }
  api.handle(held, waitAtGate, 10_000_000);
  api.handle(personal, waitAtGate);
  url = await app.listen({ port: 0, host: '127.0.0.1' });
});
beforeEach(() => {
  [started, parsed] = [0, 0];
  gate = new Promise((resolve) => (open = resolve));
});
afterEach(() => {
  open();
  for (const socket of sockets.splice(0)) socket.destroy();
});
afterAll(() => Promise.all([app.close(), server.stop()]));

const from = (address: string) => clientOf(url, { 'x-forwarded-for': address });
const outcome = (call: Promise<unknown>) => call.then(() => 'ok').catch((error) => error.code);

/** Sends `count` requests down one connection, without waiting for an answer. */
function pipeline(to: string, count: number, request: string): Socket {
  const socket = connect(Number(new URL(to).port), '127.0.0.1').on('error', () => {});
  sockets.push(socket);
  socket.write(request.repeat(count));
  return socket;
}

const heldRequest = (address: string) =>
  `POST /held HTTP/1.1\r\nhost: x\r\nx-forwarded-for: ${address}\r\n` +
  'content-type: application/json\r\ncontent-length: 2\r\n\r\n{}';

test('an address’s requests wait their turn, and hold up no other route or address', async () => {
  const waiting = range(1, 40).map(() => outcome(from('192.0.2.1').call(held, {})));
  await expect.poll(() => parsed, LONG_WAIT).toBe(40);
  await from('192.0.2.1').call(quick, {});
  expect(started).toBe(AT_ONCE);
  const other = from('192.0.2.2').call(held, {});
  await expect.poll(() => started, LONG_WAIT).toBe(AT_ONCE + 1);
  open();
  await other;
  expect(await Promise.all(waiting)).toEqual(Array(40).fill('ok'));
});

test('an IPv6 network is refused past its share, and what it leaves behind never runs', async () => {
  const socket = pipeline(url, REQUESTS.forOne, heldRequest('2001:db8::1'));
  await expect.poll(() => parsed, LONG_WAIT).toBe(REQUESTS.forOne);
  const call = (address: string) => outcome(from(address).call(quick, {}));
  expect([await call('2001:db8::2'), await call('2001:db8:0:1::1')]).toEqual(['too-many', 'ok']);
  socket.destroy();
  await expect.poll(() => call('2001:db8::2'), LONG_WAIT).toBe('ok');
  open();
  await from('2001:db8::1').call(held, {});
  expect(started).toBe(AT_ONCE + 1);
});

test('a token counts as it is at its turn, and a stranger’s large body is never parsed', async () => {
  const { token } = await server.signUp('Ada');
  const send = (body: object) => outcome(from('192.0.2.7').call(personal, body, token));
  const calls = range(0, AT_ONCE).map(() => send({}));
  await expect.poll(() => [parsed, started], LONG_WAIT).toEqual([AT_ONCE + 1, AT_ONCE]);
  await server.call(logOutEverywhere, {}, token);
  open();
  expect((await Promise.all(calls)).filter((code) => code !== 'ok')).toEqual(['token-expired']);
  expect([await send({ padding: 'x'.repeat(100_000) }), parsed]).toEqual([
    'token-expired',
    AT_ONCE + 1,
  ]);
});

test('large bodies wait unread until their address has room for them', async () => {
  const body = { padding: 'x'.repeat(5_000_000) };
  const uploads = range(1, 4).map(() => outcome(from('192.0.2.3').call(held, body)));
  await expect.poll(() => started, LONG_WAIT).toBe(2);
  uploads.push(outcome(from('192.0.2.4').call(held, body)));
  await expect.poll(() => started, LONG_WAIT).toBe(3);
  expect(parsed).toBe(3);
  open();
  expect(await Promise.all(uploads)).toEqual(Array(5).fill('ok'));
});

test('an account that keeps sending megabytes is told to wait, but its small pushes go on', async () => {
  const { token, account } = await server.signUp('Heavy');
  const key = `large-bodies/${account.id}`;
  await server.services.limits.take(key, Infinity, 60_000, LARGE_BYTES_IN_A_WINDOW - 1_000_000);
  const send = (bytes: number) => outcome(server.call(push, { games: ['x'.repeat(bytes)] }, token));
  expect([await send(3_000_000), await send(3_000_000), await send(9)]).toEqual([
    'ok',
    'too-many',
    'ok',
  ]);
});

test('an address has a share of leaderboard streams, which closing them gives back', async () => {
  const statusFor = async (address: string) => {
    const options = { agent: false, headers: { 'x-forwarded-for': address } };
    const request = get(`${server.url}/pb/api/realtime`, options);
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    response.destroy();
    return response.statusCode;
  };
  const request = 'GET /pb/api/realtime HTTP/1.1\r\nhost: x\r\nx-forwarded-for: 192.0.2.5\r\n\r\n';
  const connections = range(1, SHARE / 100).map(() => pipeline(server.url, 101, request));
  await expect.poll(() => statusFor('192.0.2.5'), LONG_WAIT).toBe(429);
  expect(await statusFor('192.0.2.6')).toBe(200);
  for (const connection of connections) connection.destroy();
  await expect.poll(() => statusFor('192.0.2.5'), LONG_WAIT).toBe(200);
  expect(server.logged).toEqual([]);
});

test('a leaderboard stream is closed once its reader has stopped, and only then', async () => {
  const [read, unread] = [new PassThrough(), new PassThrough()];
  let received = 0;
  relay(read).on('data', (chunk) => (received += chunk.length));
  relay(unread);
  for (let event = 0; event < 200; event++) {
    for (const source of [read, unread]) source.write(Buffer.alloc(1000));
    await new Promise(setImmediate);
  }
  expect([read.destroyed, received, unread.destroyed]).toEqual([false, 200_000, true]);
});

test('a connection past its address’s share is closed, even an idle one', async () => {
  const listener = createServer((socket) => socket.resume().on('error', () => {}));
  limitConnections(listener, { proxies: 0 }, 2);
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  const isKept = async () => {
    const accepted = once(listener, 'connection');
    const { port } = listener.address() as AddressInfo;
    sockets.push(connect({ port, host: '127.0.0.1' }).on('error', () => {}));
    return !(await accepted)[0].destroyed;
  };
  expect([await isKept(), await isKept(), await isKept()]).toEqual([true, true, false]);
  sockets[0].destroy();
  await expect.poll(isKept, LONG_WAIT).toBe(true);
});
