import { expect, test } from '@playwright/test';
import { EventSource } from 'eventsource';
import PocketBase from 'pocketbase';
import { logIn } from '../../src/lib/protocol/account';
import { setAdminSetting } from '../../src/lib/protocol/admin';
import { openGroupRace } from '../../src/lib/protocol/group-races';
import { readReport } from '../../src/lib/protocol/group-report';
import { LEADERBOARD_CHANGES, POCKETBASE_PATH, topicOf } from '../../src/lib/protocol/leaderboards';
import { createRoom, joinRoom, raceLeaderboard } from '../../src/lib/protocol/rooms';
import { push } from '../../src/lib/protocol/sync';
import { logInPupil, makeClass } from '../../src/testing/groups';
import { calculeteRecord } from '../../src/testing/records';
import { startServer } from '../support/server';
import { closeSockets, connect, connectedIn, finish, race, seat, solve } from './servers';
import { startServers, type Servers } from './servers';
import { freePort } from './programs';

const KEY = 'a-key-of-sixteen';

let servers: Servers;
test.beforeAll(async () => void (servers = await startServers()));
test.afterEach(closeSockets);
test.afterAll(() => servers.stop());

test('a race runs across both servers, and counts once in the totals of both', async () => {
  const { west, east } = servers;
  const [ada, ben] = await race(west, { Ada: east, Ben: west });
  await solve(ada);
  await solve(ada);
  await solve(ben);
  expect(await ben.send('end-game')).toBe('forbidden');
  expect(await finish(ada, ben)).toEqual({ Ada: 2, Ben: 1 });
  for (const racer of [ada, ben]) {
    const solvers = racer.all('answer-result').map(({ username }) => username);
    expect(solvers).toEqual(['Ada', 'Ada', 'Ben']);
    expect(racer.heard.filter(([event]) => event === 'game-start')).toEqual([['game-start']]);
  }
  for (const server of [west, east]) {
    await expect
      .poll(() => server.call(raceLeaderboard, {}))
      .toMatchObject([
        { username: 'Ada', totalSolved: 2, gamesPlayed: 1 },
        { username: 'Ben', totalSolved: 1, gamesPlayed: 1 },
      ]);
  }
});

test('a fair race of teams is set up, refused and played across both servers', async () => {
  const { west, east } = servers;
  const app = (name: string) => ({ key: `${KEY}-${name}`, versions: { 'math-race': 3 } });
  const { roomId } = await west.call(createRoom, { username: 'Mum', key: app('Mum').key });
  const [mum, kit] = [connect(east.url, roomId, 'Mum'), connect(west.url, roomId, 'Kit')];
  for (const racer of [mum, kit]) expect(await racer.join(app(racer.username))).toBeUndefined();
  const options = { fair: true, sides: 'teams' };
  expect(await mum.send('configure', { settings: {}, options })).toBeUndefined();
  expect(await connect(east.url, roomId, 'Bot').join()).toBe('needs-update');
  await mum.send('set-level', { level: 'hard' });
  await mum.send('start-game');
  await Promise.all([mum, kit].map((racer) => racer.next('new-problem')));
  await solve(kit);
  expect(await finish(mum, kit)).toEqual({ Kit: 1, Mum: 0 });
  expect(mum.last('game-record').record.settings).toEqual({ level: 'hard' });
  expect(mum.last('game-result').teams).toMatchObject([{ score: 0 }, { score: 10 }]);
  expect(mum.last('game-over').leaderboard.map(({ username }) => username)).not.toContain('Kit');
});

test('a group’s race at one server is announced, guarded and reported at the other', async () => {
  const { west, east } = servers;
  const app = (name: string, token?: string) => ({
    key: `${KEY}-${name}`,
    versions: { 'math-race': 3 },
    token,
  });
  const { token } = await west.signUp('Race teacher');
  const { groupId, pupils } = await makeClass(west, token, ['Mia']);
  const pupil = await logInPupil(east, pupils[0]);
  const home = connect(east.url, '', 'Home');
  await home.send('watch-groups', { token: pupil.token });

  const request = { groupId, key: app('screen').key, watching: true };
  const { roomId } = await west.call(openGroupRace, request, token);
  const [screen, mia] = [connect(west.url, roomId, 'Any'), connect(east.url, roomId, 'Any')];
  expect(await screen.join(app('screen', token))).toBeUndefined();
  expect(await home.next('group-race')).toEqual({ groupId, roomId });
  await home.send('watch-lobby', { token });
  expect(JSON.stringify(home.last('lobby-update'))).not.toContain(roomId);
  expect(await mia.join(app('tablet'))).toBe('forbidden');
  expect(await mia.join(app('tablet', pupil.token))).toBeUndefined();

  await screen.send('start-game');
  await mia.next('new-problem');
  await solve(mia);
  expect(await finish(screen, mia)).toEqual({ Mia: 1 });
  expect(await home.next('group-race')).toEqual({ groupId, roomId: null });
  await expect
    .poll(() => east.call(readReport, { id: groupId }, token))
    .toMatchObject({ races: [{ players: [{ name: 'Mia', score: 10 }] }] });
});

test('a room made at one server is joined, and refused, at the other', async () => {
  const { west, east } = servers;
  const { roomId } = await east.call(createRoom, { username: 'Ada' });
  const { players } = await west.call(joinRoom, { roomId, username: 'Ben' });
  expect(players.map(({ username }) => username)).toEqual(['Ada', 'Ben']);
  await expect(west.call(joinRoom, { roomId, username: 'ada' })).rejects.toMatchObject({
    status: 409,
    code: 'name-taken',
  });
  await expect(west.call(joinRoom, { roomId: '00000000', username: 'Cy' })).rejects.toMatchObject({
    status: 404,
    error: 'Room not found',
  });
});

test('a seat moves between servers with its key, and a closed socket leaves it', async () => {
  const { west, east } = servers;
  const { roomId } = await west.call(createRoom, { username: 'Ada' });
  const ada = await seat(west, roomId, 'Ada');
  const first = await seat(east, roomId, 'Ben', KEY);
  await seat(west, roomId, 'Ben', KEY);
  expect(await first.next('error')).toMatchObject({ code: 'replaced' });

  const cy = await seat(east, roomId, 'Cy');
  await expect.poll(() => connectedIn(ada)).toEqual(['Ada', 'Ben', 'Cy']);
  cy.socket.close();
  await expect.poll(() => connectedIn(ada)).toEqual(['Ada', 'Ben']);
});

test('the lobby lists the rooms of both servers until they start', async () => {
  const { west, east } = servers;
  const { token } = await west.signUp('Host');
  const watcher = connect(east.url, '', 'Watcher');
  await watcher.send('watch-lobby', { token });
  const listed = () => watcher.last('lobby-update').rooms.map(({ roomId }) => roomId);

  const hosts = [];
  for (const server of [west, east]) {
    const { roomId } = await server.call(createRoom, { username: 'Host', token, listed: true });
    hosts.push(connect(server.url, roomId, 'Host'));
    await hosts[hosts.length - 1].join({ token });
  }
  await expect.poll(() => listed().sort()).toEqual(hosts.map(({ roomId }) => roomId).sort());
  await hosts[0].send('start-game');
  await expect.poll(listed).toEqual([hosts[1].roomId]);
});

test('wrong passwords at both servers count together', async () => {
  const { west, east } = servers;
  await west.signUp('Dora');
  const statuses = [];
  for (let attempt = 0; attempt < 12; attempt++) {
    const guess = (attempt % 2 ? west : east).call(logIn, { name: 'Dora', password: 'not hers' });
    statuses.push(await guess.catch(({ status }) => status));
  }
  expect(statuses).toEqual([...Array(10).fill(400), 429, 429]);
});

test('a score sent to one server moves a board that is open at the other', async () => {
  const { west, east } = servers;
  const { token } = await west.signUp('Eve');
  const record = calculeteRecord('across');
  Object.assign(globalThis, { EventSource });
  const boards = new PocketBase(east.url + POCKETBASE_PATH).collection(LEADERBOARD_CHANGES);
  let events = 0;
  await boards.subscribe(topicOf('calculete/classic-easy'), () => (events += 1));
  await west.call(push, { games: [record] }, token);
  await expect.poll(() => events).toBeGreaterThan(0);
  await boards.unsubscribe();
});

test('an admin’s round time reaches new rooms at the other server', async () => {
  const { west, east } = servers;
  const { token } = await west.signUp('Root');
  await east.command('admin', 'Root');
  await west.call(setAdminSetting, { game: 'smartipants', field: 'roundMs', value: 4000 }, token);
  await expect(async () => {
    const { roomId } = await east.call(createRoom, { username: 'Ada', game: 'smartipants' });
    const ada = await seat(east, roomId, 'Ada', KEY);
    expect(ada.last('room-update').room?.settings.roundMs).toBe(4000);
  }).toPass({ timeout: 15_000 });
});

test('a server does not start with a REDIS_URL that does not work, and keeps the password quiet', async () => {
  const nowhere = `redis://127.0.0.1:${await freePort()}`;
  await expect(startServer({ REDIS_URL: nowhere })).rejects.toThrow(/REDIS_URL.*ECONNREFUSED/);
  const mistyped = servers.valkey.url.replace('sesame', 'barley');
  const { message } = await startServer({ REDIS_URL: mistyped }).catch((error) => error);
  expect(message).toMatch(/^The server at REDIS_URL cannot be used: WRONGPASS/);
  expect(message).not.toContain('barley');
});
