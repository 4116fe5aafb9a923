import { expect, test } from '@playwright/test';
import { Agent } from 'node:https';
import { json } from 'node:stream/consumers';
import { logIn } from '../../src/lib/protocol/account';
import { topicOf } from '../../src/lib/protocol/leaderboards';
import { createRoom } from '../../src/lib/protocol/rooms';
import { push } from '../../src/lib/protocol/sync';
import { calculeteRecord } from '../../src/testing/records';
import { startCaddy } from './caddy';
import { closeSockets, connect, finish, solve, startServers, type Servers } from './servers';
import { freePort } from './programs';

const HOUSEHOLDS = Array.from({ length: 24 }, (_, index) => `127.0.0.${index + 2}`);

let servers: Servers;
let caddy: Awaited<ReturnType<typeof startCaddy>>;

test.beforeAll(async () => {
  const port = await freePort();
  servers = await startServers({ PUBLIC_URL: `https://localhost:${port}`, TRUST_PROXY: '1' });
  caddy = await startCaddy(port, [servers.west.url, servers.east.url]);
});
test.afterEach(closeSockets);
test.afterAll(async () => {
  await caddy?.stop();
  await servers.stop();
});

function connectFrom(localAddress: string, roomId: string, name: string, transport: string) {
  const agent = new Agent({ ca: caddy.ca, localAddress, family: 4 });
  return connect(caddy.url, roomId, name, { agent, transports: [transport] });
}

async function create(username: string) {
  return (await json(await caddy.ask(createRoom.path, { body: { username } }))).roomId;
}

test('the app comes over HTTPS, still compressed, with HSTS', async () => {
  const page = await caddy.ask('/calculete', { headers: { 'accept-encoding': 'br' } });
  expect(page.statusCode).toBe(200);
  expect(page.headers).toMatchObject({
    'content-encoding': 'br',
    'strict-transport-security': expect.stringContaining('max-age'),
  });
});

test('a race runs over a WebSocket and over polling', async () => {
  const roomId = await create('Ada');
  const ada = connectFrom('127.0.0.2', roomId, 'Ada', 'websocket');
  const ben = connectFrom('127.0.0.3', roomId, 'Ben', 'polling');
  for (const racer of [ada, ben]) await racer.join();
  await ada.send('start-game');
  for (const racer of [ada, ben]) await racer.next('new-problem').then(() => solve(racer));
  expect(await finish(ada, ben)).toEqual({ Ada: 1, Ben: 1 });
});

test('a board’s events are not held back', async () => {
  const stream = await caddy.ask('/pb/api/realtime');
  let heard = '';
  stream.on('data', (text) => (heard += text));
  await expect.poll(() => heard).toContain('PB_CONNECT');
  const topic = `boards/${topicOf('calculete/classic-easy')}`;
  const body = { clientId: /"clientId":"(\w+)"/.exec(heard)?.[1], subscriptions: [topic] };
  expect((await caddy.ask('/pb/api/realtime', { body })).statusCode).toBe(204);

  const { token } = await servers.west.signUp('Cy');
  await servers.west.call(push, { games: [calculeteRecord('through')] }, token);
  await expect.poll(() => heard).toContain(`event:${topic}`);
  stream.destroy();
});

test('limits count each player’s own address, whatever the player says it is', async () => {
  await servers.west.signUp('Dora');
  const body = { name: 'Dora', password: 'not hers' };
  const guess = async (from: string, claimed: string) =>
    (await caddy.ask(logIn.path, { body, from, headers: { 'x-forwarded-for': claimed } }))
      .statusCode;
  for (const claimed of HOUSEHOLDS.slice(0, 10)) await guess('127.0.0.2', claimed);
  expect(await guess('127.0.0.2', '127.0.0.99')).toBe(429);
  expect(await guess('127.0.0.3', '127.0.0.2')).toBe(400);
});

test('households spread over both servers, stay at one, and move when it dies', async () => {
  const roomId = (await servers.west.call(createRoom, { username: 'Host' })).roomId;
  const enter = async (from: string, index: number) => {
    const racer = connectFrom(from, roomId, `Home ${index}`, 'polling');
    expect(await racer.join({ key: `key-of-household-${index}` })).toBeUndefined();
    return racer;
  };
  const racers = await Promise.all(HOUSEHOLDS.map(enter));

  await servers.east.kill('SIGKILL');
  await expect.poll(() => racers.some(({ socket }) => !socket.connected)).toBe(true);
  expect(racers.some(({ socket }) => socket.connected)).toBe(true);
  await Promise.all(HOUSEHOLDS.map(enter));
});
