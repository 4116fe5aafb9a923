import { cp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { verify } from '../../../lib/engine/verify';
import { ALL_RULES } from '../../../lib/games/rules';
import { deleteAccount, editAccount } from '../../../lib/protocol/account';
import { hideGuest } from '../../../lib/protocol/admin';
import { collectGames, createRoom, raceLeaderboard } from '../../../lib/protocol/rooms';
import { pull, push } from '../../../lib/protocol/sync';
import { calculeteRecord } from '../../../testing/records';
import { RoomFixture, keyOf } from '../../../testing/rooms';
import { Racer } from '../../../testing/rooms-client';
import { TestClock } from '../../../testing/rooms-clock';
import { startTestServer } from '../../../testing/server';
import { PASSWORD, type Client } from '../../../testing/server-client';
import { tempFolder } from '../../../testing/server-env';
import { startServerProcess } from '../../../testing/server-process';
import { setAdmin } from '../../commands/admin';
import { heldFor as allHeldFor, holderOf, holdGames } from './uncollected-records';
import { recentMatches, setMatchRemoved } from './moderation';

const LONG_WAIT = { timeout: 20_000 };
const fixture = new RoomFixture();

async function totalsOf(name: string, server: Client = fixture.server) {
  const rows = await server.call(raceLeaderboard, {});
  return rows.filter(({ username }) => username.toLowerCase() === name.toLowerCase());
}

async function finish(racer: Racer, solved: number) {
  await racer.solve(solved);
  await racer.send('end-game');
  return racer.next('game-over');
}

async function raceAlone(name: string, solved: number, creation = {}) {
  const [racer] = await fixture.race([name], { asApps: true, ...creation });
  await finish(racer, solved);
  return racer;
}

async function startAlone(server: Client & { url: string }, username: string, token?: string) {
  const visitor = { username, token, key: keyOf(username) };
  const racer = new Racer(server.url, (await server.call(createRoom, visitor)).roomId, username);
  await racer.join(visitor);
  await racer.send('start-game');
  return racer;
}

test('a guest under an account’s name is marked, and keeps totals apart', async () => {
  const { token } = await fixture.server.signUp('Ada');
  await raceAlone('Ada', 3, { token });
  await raceAlone('ada', 1);
  const guest = await raceAlone('ADA', 1);
  expect(guest.last('room-update').players).toMatchObject([{ guest: true }]);
  expect(await totalsOf('Ada')).toEqual([
    { username: 'Ada', score: 30, totalSolved: 3, gamesPlayed: 1, guest: false },
    { username: 'ADA', score: 20, totalSolved: 2, gamesPlayed: 2, guest: true },
  ]);
});

test('a live game enters a history once, and uploads never change the totals', async () => {
  const { token } = await fixture.server.signUp('Ben');
  const { record } = (await raceAlone('Ben', 2, { token })).last('game-record');
  expect(verify(record, ALL_RULES)).toMatchObject({ ok: true, record: { origin: 'live' } });
  expect((await fixture.server.call(pull, { cursor: 0 }, token)).games).toEqual([record]);
  await fixture.server.call(push, { games: [record, { ...record, id: 'copy' }] }, token);
  const { games } = await fixture.server.call(pull, { cursor: 0 }, token);
  expect(games).toMatchObject([{ id: record.id }, { id: 'copy' }]);
  fixture.clock.skip(10_000);
  expect(await totalsOf('Ben')).toMatchObject([{ score: 20, gamesPlayed: 1 }]);
});

async function heldFor({ username }: { username: string }, match: string) {
  const { games } = await fixture.server.call(collectGames, { match, key: keyOf(username) });
  return games;
}

test('a guest who left early collects the game by the seat’s key, after the room has gone', async () => {
  const racers = await fixture.race(['Stayer', 'Leaver'], { asApps: true, countGuests: false });
  const [stayer, leaver] = racers;
  const { match } = leaver.last('game-state');
  await leaver.solve(2);
  await leaver.send('leave-room');
  expect(await heldFor(leaver, match)).toEqual([]);
  await finish(stayer, 1);
  await stayer.send('leave-room');
  fixture.clock.skip(60_000);

  await expect.poll(() => heldFor(leaver, match), LONG_WAIT).toHaveLength(1);
  const [record] = await heldFor(leaver, match);
  expect(verify(record, ALL_RULES)).toMatchObject({ ok: true, record: { result: { score: 20 } } });
  expect(await heldFor(stayer, match)).toEqual([]);
});

test('a guest whose connection turns out dead after the end collects the game too', async () => {
  const [witness, sleeper] = await fixture.race(['Witness', 'Sleeper'], { asApps: true });
  await sleeper.solve(1);
  await finish(witness, 0);
  await fixture.drop(sleeper, witness);
  const { match } = sleeper.last('game-state');
  await expect
    .poll(() => heldFor(sleeper, match), LONG_WAIT)
    .toMatchObject([{ result: { score: 10 } }]);
  expect(await totalsOf('Sleeper')).toMatchObject([{ score: 10, gamesPlayed: 1 }]);
});

test('a held game is stored once, and goes when one arrives over a week later', async () => {
  const { database } = fixture.server.services;
  const today = Date.now();
  async function hold(match: string, day: number) {
    const record = calculeteRecord(match, 9000, { id: `${match}-0` });
    const result = { id: match, name: 'Gil', record, holder: holderOf(match, keyOf('Gil')) };
    await database.use((pb) => holdGames(pb, [result], today + day * 86_400_000));
  }
  const count = async (match: string) => (await heldFor({ username: 'Gil' }, match)).length;
  await hold('first', 1);
  await hold('first', 2);
  await hold('second', 8);
  expect([await count('first'), await count('second')]).toEqual([1, 1]);
  await hold('third', 9);
  expect([await count('first'), await count('second')]).toEqual([0, 1]);
});

test('a creator can keep guests off the leaderboard', async () => {
  await raceAlone('Pupil', 1, { countGuests: false });
  expect(await totalsOf('Pupil')).toEqual([]);
});

test('a big screen keeps guests off the leaderboard, unless its creator counts them', async () => {
  for (const [name, countGuests] of [['Unasked'], ['Counted', true]] as const) {
    const [screen, pupil] = await fixture.race(['Screen', name], { watching: true, countGuests });
    await pupil.solve();
    await finish(screen, 0);
  }
  expect(await totalsOf('Unasked')).toEqual([]);
  expect(await totalsOf('Counted')).toHaveLength(1);
});

test('a result outlives its room for all who were in it, and for nobody else', async () => {
  const [screen, ada] = await fixture.race(['Host', 'Ada'], { asApps: true, watching: true });
  const { match } = screen.last('game-state');
  await ada.solve();
  await fixture.drop(screen, ada);
  await fixture.skip(60_000, [ada]);
  await ada.send('leave-room');
  fixture.clock.skip(60_000);
  const resultFor = async (name: string) =>
    (await fixture.server.services.database.use((pb) => allHeldFor(pb, match, keyOf(name)))).result;
  await expect.poll(() => resultFor('Host'), LONG_WAIT).toEqual(ada.last('game-result'));
  expect(await resultFor('Stranger')).toBeUndefined();
});

test('a seat with over 200 answers keeps its place, and stays out of the totals', async () => {
  const racers = await fixture.race(['Quick', 'Quicker']);
  for (let half = 0; half < 2; half++) {
    await Promise.all(racers.map((racer) => racer.solve(50)));
    await fixture.skip(10_000, racers);
    await Promise.all(racers.map((racer) => racer.solve(50)));
    await fixture.skip(10_000, racers);
  }
  await racers[1].solve();
  const { players } = await finish(racers[0], 0);
  expect(players.map(({ score }) => score)).toEqual([2010, 2000]);
  expect(await totalsOf('Quick')).toMatchObject([{ score: 2000 }]);
  expect(await totalsOf('Quicker')).toEqual([]);
});

test('a whole match leaves the totals, once, and can be put back', async () => {
  const { services } = fixture.server;
  const { token } = await fixture.server.signUp('Real');
  await raceAlone('Real', 1, { token });
  const [real, fake] = await fixture.race(['Real', 'Invented'], { token });
  await fake.solve(3);
  await finish(real, 2);
  const listed = (name?: string) => services.database.use((pb) => recentMatches(pb, name));
  const [newest] = await listed();
  expect(newest).toEqual({
    match: expect.any(String),
    endedAt: expect.any(Number),
    removed: false,
    seats: [
      { username: 'Invented', guest: true, score: 30, solved: 3 },
      { username: 'Real', guest: false, score: 20, solved: 2 },
    ],
  });
  expect(await listed('INVENTED')).toEqual([newest]);
  expect(await listed('Real')).toHaveLength(2);

  async function scoresAfter(removed: boolean) {
    const change = () => services.database.use((pb) => setMatchRemoved(pb, newest.match, removed));
    expect(await Promise.all([change(), change(), change()])).toEqual([true, true, true]);
    services.accountChanged();
    return [...(await totalsOf('Real')), ...(await totalsOf('Invented'))].map((row) => row.score);
  }
  expect(await scoresAfter(true)).toEqual([10]);
  expect(await listed('Invented')).toMatchObject([{ removed: true }]);
  expect(await scoresAfter(false)).toEqual([30, 30]);
  expect(await services.database.use((pb) => setMatchRemoved(pb, "' || '", true))).toBe(false);
});

test('an admin hides a guest’s name, through later races, and an account of that name stays', async () => {
  const { token } = await fixture.server.signUp('Rude');
  await setAdmin(fixture.server.services.settings, 'Rude', true);
  const hide = (name: string, hidden: boolean) =>
    fixture.server.call(hideGuest, { name, hidden }, token);
  await raceAlone('Rude', 3, { token });
  await expect(hide('Rude', true)).rejects.toThrow('No guest has raced under that name.');
  await raceAlone('rude', 1);
  await hide('RUDE ', true);
  await expect.poll(() => totalsOf('Rude'), LONG_WAIT).toMatchObject([{ guest: false }]);
  await raceAlone('rude', 1);
  await expect.poll(() => totalsOf('Rude'), LONG_WAIT).toMatchObject([{ guest: false }]);
  await hide('rude', false);
  await expect
    .poll(() => totalsOf('Rude'), LONG_WAIT)
    .toMatchObject([{ guest: false }, { guest: true, score: 20, gamesPlayed: 2 }]);
});

test('an account that opts out or is deleted leaves the leaderboard', async () => {
  const { token } = await fixture.server.signUp('Cleo');
  await raceAlone('Cleo', 1, { token });
  await fixture.server.call(editAccount, { listed: false }, token);
  expect(await totalsOf('Cleo')).toEqual([]);
  await fixture.server.call(editAccount, { listed: true }, token);
  expect(await totalsOf('Cleo')).toHaveLength(1);
  await fixture.server.call(deleteAccount, { currentPassword: PASSWORD }, token);
  expect(await totalsOf('Cleo')).toEqual([]);
});

test('with PocketBase down, results wait on disk and are stored once when it is back', async () => {
  const [clock, dataDir, copy] = [new TestClock(), tempFolder(), tempFolder()];
  const spool = join(dataDir, 'waiting-results');
  let server = await startTestServer({ clock, dataDir });
  const { token } = await server.signUp('Dev');
  const [first, second] = [
    await startAlone(server, 'Dev', token),
    await startAlone(server, 'Dev', token),
  ];
  clock.skip(3000);
  await finish(first, 1);
  await server.services.database.close();
  const totals = [{ username: 'Dev', score: 30, totalSolved: 3, gamesPlayed: 2, guest: false }];
  expect((await finish(second, 2)).leaderboard).toEqual(totals);
  expect(await totalsOf('Dev', server)).toEqual(totals);
  await server.stop();
  await cp(spool, copy, { recursive: true });

  // The second time is a crash between the write to PocketBase and the removal of the file.
  for (let start = 0; start < 2; start++) {
    await cp(copy, spool, { recursive: true });
    server = await startTestServer({ clock, dataDir });
    expect(await totalsOf('Dev', server)).toEqual(totals);
    expect(await readdir(spool)).toEqual([]);
    expect((await server.call(pull, { cursor: 0 }, token)).games).toHaveLength(2);
    await server.stop();
  }
  for (const folder of [dataDir, copy]) await rm(folder, { recursive: true });
});

test('SIGTERM ends a running game with its scores, stores them, and exits', async ({
  onTestFinished,
}) => {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  const racer = await startAlone(server, 'Eve');
  await racer.next('new-problem');
  await racer.solve(2);
  expect(await server.kill('SIGTERM')).toBe(0);
  expect((await racer.next('game-over')).players).toMatchObject([{ score: 20 }]);
  expect(racer.last('game-record').record.ending).toBe('stopped');
  expect(await readdir(join(server.dataDir, 'waiting-results'))).toEqual([]);
  await server.restart();
  expect(await totalsOf('Eve', server)).toMatchObject([{ score: 20, gamesPlayed: 1 }]);
});
