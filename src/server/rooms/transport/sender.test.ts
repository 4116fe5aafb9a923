import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Server } from 'socket.io';
import { io as connect } from 'socket.io-client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { range } from '../../../lib/engine/random';
import { Sender } from './sender';

const http = createServer();
const io = new Server(http);
const { send } = new Sender(io);

beforeAll(() => once(http.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => io.close());

interface Listener {
  id: string;
  heard: unknown[][];
  /** How many packets Engine.IO was given for it, each of which is one write. */
  writes: number;
}

async function listener(transports = ['websocket']): Promise<Listener> {
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const socket = connect(url, { forceNew: true, transports });
  onTestFinished(() => void socket.close());
  await new Promise<void>((resolve) => socket.once('connect', resolve));
  const made: Listener = { id: socket.id as string, heard: [], writes: 0 };
  socket.onAny((...message: unknown[]) => made.heard.push(message));
  io.sockets.sockets.get(made.id)?.conn.on('packetCreate', () => (made.writes += 1));
  return made;
}

const score = (points: number, username = 'Ada') => ({
  username,
  correct: true,
  score: points,
  solvedCount: 1,
});
const idsOf = (listeners: Listener[]): string[] => listeners.map(({ id }) => id);

test('a room of 45 hears every score in order, by WebSocket in one write', async () => {
  const room = await Promise.all(range(1, 44).map(() => listener()));
  const polling = await listener(['polling']);
  for (const points of [10, 20, 30])
    send(idsOf([...room, polling]), 'answer-result', score(points));
  for (const { heard } of [...room, polling]) {
    await expect
      .poll(() => heard)
      .toEqual([10, 20, 30].map((points) => ['answer-result', score(points)]));
  }
  expect(room.map(({ writes }) => writes)).toEqual(Array(44).fill(1));
});

test('scores wait for no timer, and the server reads answers between every ten', async () => {
  const room = await Promise.all(range(1, 30).map(() => listener()));
  send(idsOf(room), 'answer-result', score(10));
  for (const written of [10, 20, 30]) {
    await nextTurn();
    expect(room.filter(({ writes }) => writes > 0)).toHaveLength(written);
  }
});

test('a socket hears every score once and in order while it changes from polling to WebSocket', async () => {
  const [ben, ada] = [await listener(), await listener(['polling', 'websocket'])];
  const isUpgraded = (): boolean => io.sockets.sockets.get(ada.id)?.conn.upgraded === true;
  const sent: unknown[][] = [];
  for (let afterwards = 0; afterwards < 3; afterwards += Number(isUpgraded())) {
    const next = score(sent.length);
    sent.push(['answer-result', next]);
    send(idsOf([ada, ben]), 'answer-result', next);
    await sleep(2);
  }
  await expect.poll(() => ada.heard).toEqual(sent);
});

test('the next problem leaves at once, with the scores before it, while a rival’s can wait', async () => {
  const [ada, ben] = [await listener(), await listener()];
  const problem = { problem: { question: '7 × 8' } };
  send(idsOf([ada, ben]), 'answer-result', score(10));
  send([ada.id], 'new-problem', problem);
  await Promise.resolve();
  expect([ada.writes, ben.writes]).toEqual([1, 0]);
  await expect
    .poll(() => ada.heard)
    .toEqual([
      ['answer-result', score(10)],
      ['new-problem', problem],
    ]);
});

test('what Socket.IO emits or broadcasts does not overtake a score', async () => {
  const [ada, ben] = [await listener(), await listener()];
  send(idsOf([ada, ben]), 'answer-result', score(10));
  io.sockets.sockets.get(ada.id)?.emit('later');
  io.to(ben.id).emit('later');
  for (const { heard } of [ada, ben]) {
    await expect.poll(() => heard).toEqual([['answer-result', score(10)], ['later']]);
  }
});

test('messages on both sides of each size of frame arrive whole, and so does one with no data', async () => {
  const ada = await listener();
  const empty = Buffer.byteLength(`42${JSON.stringify(['answer-result', score(1, '🦊')])}`);
  const scores = [125, 126, 65_535, 65_536].map((bytes) =>
    score(1, '🦊' + 'x'.repeat(bytes - empty)),
  );
  for (const sent of scores) send([ada.id], 'answer-result', sent);
  send([ada.id], 'game-start', undefined);
  await expect
    .poll(() => ada.heard)
    .toEqual([...scores.map((sent) => ['answer-result', sent]), ['game-start']]);
});
