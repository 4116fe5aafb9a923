import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { RoomFixture } from '../../testing/rooms';
import { post } from '../../testing/rooms-client';

const fixture = new RoomFixture();
const create = (body: unknown) => post(fixture.server.url, '/api/rooms/create', body);
const join = (body: unknown) => post(fixture.server.url, '/api/rooms/join', body);
const leaderboard = async () => (await fetch(`${fixture.server.url}/api/leaderboard`)).json();

test('a program that knows only the protocol races, and hears nothing else', async () => {
  const created = await create({ username: 'Ada' });
  expect(created).toEqual({ status: 200, body: { roomId: expect.stringMatching(/^\d{8}$/) } });
  const roomId = created.body.roomId as string;
  expect(await join({ roomId, username: 'Ben' })).toMatchObject({
    status: 200,
    body: { roomId, players: [{ username: 'Ada', score: 0, solvedCount: 0 }, { username: 'Ben' }] },
  });

  const [ada, ben] = [fixture.connect(roomId, 'Ada'), fixture.connect(roomId, 'Ben')];
  await ben.join();
  ada.socket.emit('join-room', { roomId, username: 'Ada' });
  await ada.send('start-game');
  await fixture.skip(2999, [ben]);
  expect(ben.all('game-start')).toEqual([]);
  await fixture.skip(1, [ada, ben]);
  expect(ben.heard.slice(-2)).toEqual([
    ['game-start'],
    ['new-problem', { problem: { question: expect.stringMatching(/^\d+ [-+×] \d+$/) } }],
  ]);
  expect(ada.last('new-problem')).toEqual(ben.last('new-problem'));

  await ada.send('submit-answer', { answer: ada.rightAnswer + 1 });
  await ben.send('submit-answer', { answer: ` 0${ben.rightAnswer} `, username: 'Ada' });
  await fixture.skip(60_000, [ada, ben]);
  const right = { username: 'Ben', correct: true, score: 10, solvedCount: 1 };
  const wrong = { username: 'Ada', correct: false, score: 0, solvedCount: 0 };
  expect(ada.all('answer-result')).toEqual([wrong, right]);
  expect(ben.all('answer-result')).toEqual([right]);
  expect([ada, ben].map((racer) => racer.all('new-problem').length)).toEqual([1, 2]);

  const totals = [
    { username: 'Ben', score: 10, totalSolved: 1, gamesPlayed: 1, guest: true },
    { username: 'Ada', score: 0, totalSolved: 0, gamesPlayed: 1, guest: true },
  ];
  expect(await ada.next('game-over')).toMatchObject({
    players: [{ username: 'Ben', score: 10, solvedCount: 1 }, { username: 'Ada' }],
    leaderboard: totals,
  });
  expect(await leaderboard()).toEqual(totals);
  expect(Object.keys(ada.last('room-update'))).toEqual(['players']);
  expect(new Set(ada.heard.map(([event]) => event))).toEqual(
    new Set(['room-update', 'game-start', 'new-problem', 'answer-result', 'game-over']),
  );
});

test('the example bot joins, races and prints the leaderboard', async () => {
  const [cleo] = await fixture.gather(['Cleo']);
  const joined = new Promise<void>((resolve) =>
    cleo.socket.on('room-update', ({ players }) => players[1]?.connected && resolve()),
  );
  const args = [
    '--import',
    'tsx',
    'examples/race-bot.ts',
    fixture.server.url,
    'Robot',
    cleo.roomId,
  ];
  const bot = promisify(execFile)(process.execPath, args, { env: { THINK_MS: '10' } });
  await joined;
  await fixture.start([cleo]);
  await cleo.next('answer-result');
  await cleo.send('end-game');
  expect((await bot).stdout).toMatch(/This race\n {2}Robot: [1-9]\d*0\n[^]*Leaderboard[^]*Robot/);
});

test('pages on any origin may call and connect', async () => {
  const headers = { origin: 'https://elsewhere.example' };
  for (const path of ['/api/leaderboard', '/socket.io/?EIO=4&transport=polling']) {
    const response = await fetch(fixture.server.url + path, { headers });
    expect(response.headers.get('access-control-allow-origin')).toBe('*');
  }
});

test('a failed call has a status, a sentence and a code', async () => {
  const [ada] = await fixture.gather(['Ada']);
  const { roomId } = ada;
  const failure = (status: number, code: string) => ({
    status,
    body: { code, error: expect.stringMatching(/\w+ \w+/) },
  });
  expect(await create({})).toMatchObject(failure(400, 'bad-input'));
  expect(await create({ username: 'fuck' })).toMatchObject(failure(400, 'bad-input'));
  expect(await join({ roomId: true, username: 'Ben' })).toMatchObject(failure(400, 'bad-input'));
  expect(await join({ roomId: '00000000', username: 'Ben' })).toEqual({
    status: 404,
    body: { error: 'Room not found', code: 'not-found', reason: 'room-not-found' },
  });
  expect(await join({ roomId, username: ' ADA ' })).toMatchObject(failure(409, 'name-taken'));
  for (let seat = 2; seat <= 40; seat++) await join({ roomId, username: `Pupil ${seat}` });
  expect(await join({ roomId, username: 'Ben' })).toMatchObject(failure(409, 'room-full'));
  await ada.send('start-game');
  expect(await join({ roomId, username: 'Ben' })).toMatchObject(failure(409, 'already-started'));
});

test('a room’s code may be sent as a number', async () => {
  const [ada] = await fixture.gather(['Ada']);
  const roomId = Number(ada.roomId);
  expect((await join({ roomId, username: 'Ben' })).body.roomId).toBe(ada.roomId);
  expect((await join({ roomId: 1234.5678, username: 'Ben' })).status).toBe(400);
  const ben = fixture.connect('', 'Ben');
  expect(await ben.join({ roomId })).toBeUndefined();
  expect(await ada.send('start-game', { roomId })).toBeUndefined();
  await fixture.skip(3000, [ben]);
  await ben.send('submit-answer', { roomId, answer: ben.rightAnswer });
  expect(ben.last('answer-result')).toMatchObject({ username: 'Ben', score: 10 });
});

test('a room that has not changed is not sent again', async () => {
  const [ada, ben] = await fixture.gather(['Ada', 'Ben']);
  await ada.settle();
  const before = ada.all('room-update').length;
  for (let sent = 0; sent < 10; sent++) {
    await ben.send('ready');
    await ben.join();
  }
  await ada.settle();
  expect(ada.all('room-update').slice(before)).toMatchObject([{ players: [{}, { ready: true }] }]);
});

test('only the creator starts and ends, once, and answers count only in between', async () => {
  const [ada, ben] = await fixture.gather(['Ada', 'Ben']);
  expect(await ben.send('start-game')).toBe('forbidden');
  expect(await ben.send('submit-answer', { answer: 1 })).toBe('not-started');
  expect(await ada.send('end-game')).toBe('not-started');
  expect(await ada.send('start-game')).toBeUndefined();
  expect(await ada.send('start-game')).toBe('already-started');
  expect(await ben.send('submit-answer', { answer: 1 })).toBe('not-started');

  await fixture.skip(3000, [ada, ben]);
  await ben.solve(2);
  expect(await ben.send('end-game')).toBe('forbidden');
  expect(await ada.send('end-game')).toBeUndefined();
  expect(await ada.send('end-game')).toBe('game-over');
  expect(await ben.send('submit-answer', { answer: ben.rightAnswer })).toBe('game-over');
  expect((await ben.next('game-over')).players[0]).toMatchObject({ username: 'Ben', score: 20 });

  await fixture.skip(59_000, [ben]);
  expect(await ada.send('start-game')).toBe('already-started');
  await fixture.skip(2000, [ben]);
  expect(await ada.send('start-game')).toBe('not-found');
  expect(await ben.join()).toBe('not-found');
  expect([ben.all('game-start').length, ben.all('game-over').length]).toEqual([1, 1]);
});

test('an answer at the deadline is too late', async () => {
  const [ada] = await fixture.race(['Ada']);
  await fixture.skip(59_999, [ada]);
  await ada.solve();
  await fixture.skip(1, [ada]);
  expect(await ada.send('submit-answer', { answer: ada.rightAnswer })).toBe('game-over');
  expect((await ada.next('game-over')).players[0].score).toBe(10);
});

test('two answers in one millisecond both count, and equal scores share a place', async () => {
  const [ada, ben, cleo] = await fixture.race(['Ada', 'Ben', 'Cleo']);
  await Promise.all([ben.solve(), cleo.solve()]);
  await ada.send('end-game');
  const { players } = await ada.next('game-over');
  expect(players.map(({ username, score, place }) => [place, username, score])).toEqual([
    [1, 'Ben', 10],
    [1, 'Cleo', 10],
    [3, 'Ada', 0],
  ]);
});

test('the right answer sent twice gives 10 points, and the next problem works', async () => {
  const [ada] = await fixture.race(['Ada']);
  const answer = ada.rightAnswer;
  ada.socket.emit('submit-answer', { roomId: ada.roomId, answer });
  await ada.send('submit-answer', { answer });
  expect(ada.last('answer-result').score).toBe(10);
  await ada.solve();
  expect(ada.last('answer-result')).toMatchObject({ correct: true, score: 20 });
});

test('after three wrong answers a problem takes one a second', async () => {
  const [ada] = await fixture.race(['Ada']);
  for (const answer of [2.5, -1, '-2', '٩٩٩٩']) await ada.send('submit-answer', { answer });
  expect(ada.all('answer-result').map(({ correct }) => correct)).toEqual(Array(4).fill(false));
  expect(await ada.send('submit-answer', { answer: ada.rightAnswer })).toBe('too-soon');
  await fixture.skip(1000, [ada]);
  await ada.solve();
  expect(ada.last('answer-result').score).toBe(10);
});

test('nothing starts until the creator says so, and an idle room goes after 30 minutes', async () => {
  const [ada, ben] = await fixture.gather(['Ada', 'Ben']);
  await fixture.skip(29 * 60_000, [ada, ben]);
  expect(await fixture.connect(ada.roomId, 'Cleo').join()).toBeUndefined();
  await fixture.skip(29 * 60_000, [ada, ben]);
  expect(ben.all('game-start')).toEqual([]);
  await fixture.skip(60_000, [ada]);
  expect(await ada.send('start-game')).toBe('not-found');
});
