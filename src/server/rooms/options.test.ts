import { expect, test } from 'vitest';
import { verify } from '../../lib/engine/verify';
import { ALL_RULES } from '../../lib/games/rules';
import { collectGames, createRoom, joinRoom, raceLeaderboard } from '../../lib/protocol/rooms';
import { pull } from '../../lib/protocol/sync';
import { keyOf, RoomFixture, roomOf } from '../../testing/rooms';
import type { Racer } from '../../testing/rooms-client';

const fixture = new RoomFixture();
const appOf = (name: string, version = 3) => ({
  key: keyOf(name),
  versions: { 'math-race': version },
});

async function seat(roomId: string, name: string, token?: string) {
  const racer = fixture.connect(roomId, name);
  expect(await racer.join({ ...appOf(name), token })).toBeUndefined();
  return racer;
}

/** A room of today's apps. The first is its creator. */
async function gather(names: string[], creation: { token?: string; [field: string]: unknown }) {
  const request = { username: names[0], key: keyOf(names[0]), ...creation };
  const { roomId } = await fixture.server.call(createRoom, request);
  const racers = [await seat(roomId, names[0], creation.token)];
  for (const name of names.slice(1)) racers.push(await seat(roomId, name));
  await racers[0].settle();
  return racers;
}

async function end(host: Racer) {
  await host.send('end-game');
  await host.next('game-over');
  return host.last('game-result');
}

const teamsIn = (racer: Racer) => racer.last('room-update').players.map(({ team }) => team);
const questionsOf = (racer: Racer) =>
  racer.all('new-problem').map(({ problem }) => problem.question);
const miss = (racer: Racer) => racer.send('submit-answer', { answer: racer.rightAnswer + 1 });

test.each([2, 3])(
  'a race of %i minutes ends then, is stored, and enters no totals',
  async (minutes) => {
    const name = `Long${minutes}`;
    const { token } = await fixture.server.signUp(name);
    const racers = await fixture.start(
      await gather([name, 'Guest'], { token, options: { minutes } }),
    );
    await fixture.skip(minutes * 60_000 - 1, racers);
    for (const racer of racers) await racer.solve();
    expect(roomOf(racers[0])?.phase).toBe('playing');
    await fixture.skip(1, racers);
    expect((await racers[0].next('game-over')).leaderboard).toEqual([]);

    const stored = async () => (await fixture.server.call(pull, { cursor: 0 }, token)).games;
    await expect.poll(stored).toHaveLength(1);
    const [record] = await stored();
    expect(record).toMatchObject({
      version: 3,
      settings: { level: 'medium', minutes },
      duration: minutes * 60_000,
      ending: 'finished',
      result: { score: 10 },
    });
    expect(verify(record, ALL_RULES).ok).toBe(true);
    expect(await fixture.server.call(raceLeaderboard, {})).toEqual([]);
  },
);

test('in a fair race each plays their own level, which the others are not told', async () => {
  const racers = await gather(['Mum', 'Kit', 'Gran'], { options: { fair: true, minutes: 2 } });
  const [mum, kit, gran] = racers;
  await mum.send('set-level', { level: 'hard' });
  await kit.send('set-level', { level: 'add-10' });
  expect(await kit.send('set-level', { level: 'expert' })).toBe('bad-input');
  expect(kit.last('room-update').players.map(({ hasLevel }) => hasLevel)).toEqual([
    true,
    true,
    false,
  ]);

  await fixture.start(racers);
  await mum.solve(3);
  await kit.solve(8);
  const back = await seat(kit.roomId, 'Kit');
  expect(back.last('seated').level).toBe('add-10');
  expect((await end(mum)).players.map(({ username }) => username)).toEqual(['Kit', 'Mum', 'Gran']);

  for (const question of questionsOf(kit)) expect(question).toMatch(/^[1-5] \+ [1-5]$/);
  for (const question of questionsOf(mum)) expect(question).toMatch(/\d\d/);
  expect(JSON.stringify(mum.heard)).not.toContain('add-10');
  const records = await Promise.all(
    [mum, back, gran].map(async (racer) => (await racer.next('game-record')).record),
  );
  expect(records).toMatchObject([
    { version: 3, settings: { level: 'hard', minutes: 2 }, result: { score: 30 } },
    { version: 2, settings: { firstTo: 5, seconds: 120 }, result: { score: 80 } },
    { version: 2, settings: { firstTo: 10, seconds: 120 }, result: { score: 0 } },
  ]);
  expect(records.map((record) => verify(record, ALL_RULES).ok)).toEqual([true, true, true]);
});

test('a level does not pass to the next player of a device', async () => {
  const [, kit] = await gather(['Mum', 'Kit'], { options: { fair: true } });
  await kit.send('set-level', { level: 'add-10' });
  await kit.join({ ...appOf('Dad'), username: 'Dad' });
  expect(kit.last('seated')).toEqual({ roomId: kit.roomId, username: 'Dad' });
});

test('teams fill evenly, and a player moves only themselves', async () => {
  const options = { sides: 'teams', teams: 3 };
  const [ada, ben] = await gather(['Ada', 'Ben', 'Cy', 'Di'], { options });
  expect(teamsIn(ada)).toEqual([0, 1, 2, 0]);
  expect(await ben.send('set-team', { username: 'Cy', team: 0 })).toBe('forbidden');
  expect(await ben.send('set-team', { username: 'Ben', team: 3 })).toBe('bad-input');
  await ben.send('set-team', { username: 'Ben', team: 0 });
  await ada.send('set-team', { username: 'Cy', team: 0 });
  expect(teamsIn(ada)).toEqual([0, 0, 0, 0]);
  expect(await ada.send('start-game')).toBe('too-few');

  await ada.send('configure', { settings: {}, options: { sides: 'teams', teams: 2 } });
  expect(teamsIn(ada)).toEqual([0, 1, 0, 1]);
  await ada.send('start-game');
  expect(await ben.send('set-team', { username: 'Ben', team: 0 })).toBe('already-started');
});

test('the result holds the teams and the facts most missed, also for one who was away', async () => {
  const racers = await gather(['Ada', 'Ben', 'Cy'], { options: { sides: 'teams' } });
  const [ada, ben, cy] = await fixture.start(racers);
  await miss(ada);
  await miss(ben);
  await ada.solve();
  for (let tries = 0; tries < 3; tries++) await miss(ada);
  await ben.solve(3);
  await cy.solve(4);
  await fixture.drop(cy, ada);
  const result = await end(ada);

  // Ben is a team of one against two, so his 30 points count twice.
  expect(result.teams).toEqual([
    { team: 0, size: 2, score: 50 },
    { team: 1, size: 1, score: 60 },
  ]);
  const numbersIn = (sum: string) => sum.match(/\d+|\S/g)?.sort();
  expect(result.missed?.map(({ fact, players }) => [numbersIn(fact), players])).toEqual([
    [numbersIn(questionsOf(ada)[0]), 2],
    [numbersIn(questionsOf(ada)[1]), 1],
  ]);
  const collect = () =>
    fixture.server.call(collectGames, { match: result.match, key: keyOf('Cy') });
  await expect
    .poll(collect)
    .toMatchObject({ result: { teams: result.teams, missed: result.missed } });
});

test('a shared target follows the players until the start, unless the creator names one', async () => {
  const options = { sides: 'together', minutes: 2 };
  const racers = await gather(['Screen', 'Ada', 'Ben', 'Cy'], { watching: true, options });
  const [screen, ada, ben] = racers;
  expect(roomOf(screen)?.target).toBe(600);
  await fixture.start(racers);
  await ada.solve(2);
  await ben.solve(1);
  await screen.send('remove-player', { username: 'Cy' });
  expect((await end(screen)).together).toEqual({ score: 30, target: 600 });

  await screen.send('rematch');
  await screen.send('configure', { settings: {}, options: { ...options, target: 50 } });
  expect(roomOf(screen)?.target).toBe(50);
});

test.each([
  { minutes: 2 },
  { fair: true },
  { sides: 'teams' },
  { sides: 'together' },
  { podiumOnly: true },
])('a room with %j asks plain and older clients to update', async (options) => {
  const [{ roomId }] = await gather(['Ada'], { options });
  const old = fixture.connect(roomId, 'Old');
  for (const client of [
    {},
    { key: keyOf('Old') },
    appOf('Old', 1),
    { versions: { 'math-race': 3 } },
  ]) {
    expect(await old.join(client)).toBe('needs-update');
  }
  const refusal = { status: 409, code: 'needs-update' };
  await expect(fixture.server.call(joinRoom, { roomId, username: 'Bot' })).rejects.toMatchObject(
    refusal,
  );
  const keyless = { username: 'Bot', options } as never;
  await expect(fixture.server.call(createRoom, keyless)).rejects.toMatchObject(refusal);
});

test('options wait until no plain or older client holds a seat, even an empty one', async () => {
  const [ada] = await gather(['Ada'], {});
  const change = { settings: { level: 'easy' }, options: { fair: true } };
  await fixture.server.call(joinRoom, { roomId: ada.roomId, username: 'Bot' });
  const old = fixture.connect(ada.roomId, 'Old');
  await old.join(appOf('Old', 1));

  for (const name of ['Bot', 'Old']) {
    expect(await ada.send('configure', change)).toBe('needs-update');
    expect(ada.last('error')).toMatchObject({ reason: 'player-needs-update', figures: { name } });
    expect(roomOf(ada)?.settings).toEqual({ level: 'medium' });
    await ada.send('remove-player', { username: name });
  }
  expect(await ada.send('configure', change)).toBeUndefined();
});

test('only the creator changes the race, between games, and a bad change alters nothing', async () => {
  const racers = await gather(['Ada', 'Ben'], { options: { minutes: 3 } });
  const [ada, ben] = racers;
  const before = roomOf(ada);
  expect(await ben.send('configure', { settings: {} })).toBe('forbidden');
  const bad = [{ minutes: 4 }, { minutes: 1.5 }, { teams: 5 }, { sides: 'pairs' }, { target: 0 }];
  for (const options of bad) {
    expect(await ada.send('configure', { settings: {}, options })).toBe('bad-input');
  }
  expect(await ada.send('configure', { settings: { level: 'custom', tables: [] } })).toBe(
    'bad-input',
  );
  expect(roomOf(ada)).toEqual(before);
  await fixture.start(racers);
  expect(await ada.send('configure', { settings: {} })).toBe('already-started');
});

test('other games have no options', async () => {
  const creating = gather(['Ada'], { game: 'numbernauts', options: { minutes: 2 } });
  await expect(creating).rejects.toMatchObject({ code: 'bad-input', field: 'options' });
  const [ada] = await fixture.gather(['Ada'], { game: 'numbernauts', asApps: true });
  expect(await ada.send('configure', { settings: {} })).toBe('bad-input');
});

test('a late rematch takes the options, levels and teams to its new room', async () => {
  const racers = await gather(['Ada', 'Ben'], {
    options: { fair: true, sides: 'teams', teams: 3 },
  });
  const [ada, ben] = racers;
  await ben.send('set-level', { level: 'all-tables' });
  await ben.send('set-team', { username: 'Ben', team: 2 });
  await fixture.start(racers);
  await end(ada);
  await fixture.skip(30 * 60_000, racers);
  await ada.send('rematch');

  const moved = await seat(ada.last('room-moved').roomId, 'Ben');
  expect(moved.last('seated').level).toBe('all-tables');
  expect(roomOf(moved)?.options).toMatchObject({ fair: true, teams: 3 });
  expect(teamsIn(moved)).toEqual([0, 2]);
});

test('a rematch without options is a plain race again, for programs and for the totals', async () => {
  const [ada] = await fixture.start(await gather(['Again'], { options: { sides: 'together' } }));
  await ada.solve(2);
  await end(ada);
  await ada.send('rematch');
  await ada.send('configure', { settings: { level: 'easy' }, options: { minutes: 1 } });
  const bot = fixture.connect(ada.roomId, 'Bot');
  expect(await bot.join()).toBeUndefined();

  await fixture.start([ada, bot]);
  await ada.solve();
  await fixture.skip(60_000, [ada, bot]);
  const { leaderboard } = await bot.next('game-over');
  expect(leaderboard[0]).toMatchObject({ username: 'Again', score: 10, gamesPlayed: 1 });
  await ada.settle();
  expect(ada.last('game-record').record).toMatchObject({ version: 1, settings: { level: 'easy' } });
  expect(ada.last('game-result')).not.toHaveProperty('missed');
});
