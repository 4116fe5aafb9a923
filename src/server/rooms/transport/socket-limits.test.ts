import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Server, type Socket } from 'socket.io';
import { io as client } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { range } from '../../../lib/engine/random';
import { TestClock } from '../../../testing/rooms-clock';
import { RoomFixture } from '../../../testing/rooms';
import { clientAddress } from '../../http/addresses';
import { LEAST_PACKET, MOST_BYTES, SocketLimits, socketShare } from './socket-limits';

const LONG_WAIT = { timeout: 20_000 };
const PATH = '/socket.io/?EIO=4&transport=';
const CHUNK = 'x'.repeat(50_000);

const fixture = new RoomFixture();
const clock = new TestClock();
let io: Server;
let url: string;

/** Socket.IO alone, so that a test can make it send. */
async function start(share: number) {
  const http = createServer();
  const limits = new SocketLimits(share, {
    clock,
    addressOf: (request) => clientAddress(request, 1),
  });
  io = new Server(http, { allowRequest: limits.allowRequest });
  limits.watch(io);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  onTestFinished(async () => {
    http.closeAllConnections();
    await io.close();
  });
}

const nextSocket = () => new Promise<Socket>((resolve) => io.once('connection', resolve));

async function openWebSocket(to: string, address = '192.0.2.1') {
  const headers = { 'x-forwarded-for': address };
  const webSocket = new WebSocket(`${to}${PATH}websocket`, { headers }).on('error', () => {});
  await once(webSocket, 'message');
  return webSocket;
}

async function webSocketPair(address?: string) {
  const [webSocket, connecting] = [await openWebSocket(url, address), nextSocket()];
  webSocket.send('40');
  return { webSocket, socket: await connecting };
}

/** Connects, and never asks for what it is sent. */
async function deafPoller(address = '192.0.2.1') {
  const headers = { 'x-forwarded-for': address };
  const greeting = await (await fetch(`${url}${PATH}polling`, { headers })).text();
  const connecting = nextSocket();
  const { sid } = JSON.parse(greeting.slice(1));
  await fetch(`${url}${PATH}polling&sid=${sid}`, { method: 'POST', body: '40' });
  return connecting;
}

/** Gives the bytes that were sent before the socket was closed. */
async function sendUntilClosed(socket: Socket, most = 50 * MOST_BYTES) {
  let sent = 0;
  for (; socket.connected && sent < most; sent += CHUNK.length) {
    socket.emit('news', CHUNK);
    await nextTurn();
  }
  return sent;
}

test('a WebSocket that does not read is closed', async () => {
  await start(1000);
  const { webSocket, socket } = await webSocketPair();
  webSocket.pause();
  await sendUntilClosed(socket);
  expect(socket.connected).toBe(false);
  webSocket.terminate();
});

test('a client that does not poll is closed at a megabyte', async () => {
  await start(1000);
  expect(await sendUntilClosed(await deafPoller())).toBe(MOST_BYTES);
});

test('it is closed sooner if its address is far behind', async () => {
  await start(3);
  const [first, second] = [await deafPoller(), await deafPoller('192.0.2.2')];
  const third = await deafPoller();
  await sendUntilClosed(first, 1);
  await sendUntilClosed(second, 1);
  await sendUntilClosed(third, 1);
  expect([first.connected, second.connected, third.connected]).toEqual([true, true, false]);
});

test.each(['websocket', 'polling'])(
  'a client that reads by %s gets any amount',
  async (transport) => {
    await start(1000);
    const connecting = nextSocket();
    const reader = client(url, { transports: [transport], reconnection: false, forceNew: true });
    const socket = await connecting;
    for (let sent = 0; sent < 2 * MOST_BYTES; sent += CHUNK.length) {
      socket.emit('news', CHUNK);
      await new Promise((resolve) => reader.once('news', resolve));
    }
    expect(socket.connected).toBe(true);
    reader.close();
  },
);

test('several requests to connect do not make several sockets of one connection', async () => {
  await start(3);
  const greeting = await (await fetch(`${url}${PATH}polling`)).text();
  const { sid } = JSON.parse(greeting.slice(1));
  const body = Array(20).fill('40').join('\x1e');
  await fetch(`${url}${PATH}polling&sid=${sid}`, { method: 'POST', body }).catch(() => {});
  expect([io.engine.clientsCount, io.sockets.sockets.size]).toEqual([0, 0]);
});

test('an address’s flood closes the socket that sends it, and not a quiet neighbour', async () => {
  await start(3);
  const [loud, quiet] = [await webSocketPair(), await webSocketPair()];
  for (let ping = 0; ping < 400; ping++) loud.webSocket.ping();
  await once(loud.webSocket, 'close');
  quiet.webSocket.send('42["hello"]');
  await once(quiet.socket, 'hello');
  expect(quiet.socket.connected).toBe(true);
});

test('an address has a share of sockets, which closing one gives back', async () => {
  await start(3);
  const [first] = await Promise.all(range(1, 3).map((n) => openWebSocket(url, `2001:db8::${n}`)));
  const status = async (address: string) =>
    (await fetch(`${url}${PATH}polling`, { headers: { 'x-forwarded-for': address } })).status;
  expect([await status('2001:db8::9'), await status('192.0.2.2')]).toEqual([403, 200]);
  first.terminate();
  await expect.poll(() => status('2001:db8::9'), LONG_WAIT).toBe(200);
});

test('the share grows with the server', () => {
  expect([3, 5000, 20_000].map(socketShare)).toEqual([2400, 2400, 9600]);
});

test('a player who floods is cut off, keeps the seat, and the race goes on', async () => {
  const [ada, ben] = await fixture.race(['Ada', 'Ben']);
  const closed = new Promise((resolve) => ben.socket.once('disconnect', resolve));
  for (let sent = 0; sent <= MOST_BYTES / LEAST_PACKET; sent++) ben.socket.emit('ready', {});
  await closed;
  await fixture.skip(1000, [ada]);
  await ada.solve();
  expect(ada.last('answer-result').score).toBe(10);
  expect(await fixture.connect(ada.roomId, 'Ben').join()).toBeUndefined();
});
