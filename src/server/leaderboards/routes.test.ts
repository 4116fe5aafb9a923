import { EventSource } from 'eventsource';
import PocketBase from 'pocketbase';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { range, stream } from '../../lib/engine/random';
import type { GameRecord } from '../../lib/engine/record';
import { standingOf } from '../../lib/engine/standing';
import { calculete } from '../../lib/games/calculete/rules/v1';
import { raceBot } from '../../lib/games/math-race/rules/bot';
import { mathRaceV2 } from '../../lib/games/math-race/rules/v2';
import { astronautBot } from '../../lib/games/numbernauts/rules/bot';
import { numbernautsTwo } from '../../lib/games/numbernauts/rules/v2';
import { editAccount } from '../../lib/protocol/account';
import { readLeaderboard, readDistribution, topicOf } from '../../lib/protocol/leaderboards';
import { push } from '../../lib/protocol/sync';
import { addPlayer } from '../../testing/players';
import { calculeteRecord, playedRecord } from '../../testing/records';
import { startTestServer, type TestServer } from '../../testing/server';
import { write } from '../pocketbase/queries';
import { isEarly } from '../sync/assess';
import { rowFor, storeRows } from '../sync/store';

const EASY = 'calculete/classic-easy';
let server: TestServer;
const tokens: Record<string, string> = {};

beforeAll(async () => {
  server = await startTestServer();
  for (const name of ['Ada', 'Ben', 'Cleo']) tokens[name] = (await server.signUp(name)).token;
});
afterAll(() => server.stop());

const upload = (name: string, ...games: GameRecord[]) => server.call(push, { games }, tokens[name]);
const seedsOn = async (id: string) =>
  (await server.call(readLeaderboard, { id })).rows.map(({ name, deal }) => `${name} ${deal.seed}`);

test('a leaderboard has each player’s best game, with its deal and without a date', async () => {
  const best = calculeteRecord('a2', 1000);
  await upload('Ada', calculeteRecord('a1', 3000), best, calculeteRecord('a3', 2000));
  await upload('Ben', calculeteRecord('b1', 2000), { ...calculeteRecord('b2', 600), pauses: [5] });
  const response = await fetch(`${server.url}/api/board?id=${EASY}`);
  const { rows, players, own } = await response.json();
  expect([players, own, rows[1].deal.seed]).toEqual([2, null, 'b1']);
  expect(rows[0]).toEqual({
    entry: expect.any(String),
    rank: 1,
    name: 'Ada',
    avatar: 'fox',
    score: best.result.score,
    stats: best.result.stats,
    deal: { game: 'calculete', version: 1, settings: best.settings, seed: 'a2' },
  });
});

test('a sprint at three answers a second is listed on its own leaderboard, and a faster one is not', async () => {
  const sprint = (seed: string, pace: number) =>
    playedRecord(mathRaceV2, { level: 'sprint' }, seed, [raceBot(pace, 98)]);
  await upload('Ada', sprint('quick', 333));
  await upload('Ben', sprint('inhuman', 200));
  expect(await seedsOn('math-race/sprint')).toEqual(['Ada quick']);
  expect(await seedsOn('math-race/medium')).toEqual([]);
});

test('Equals has a leaderboard, without the games that are too fast or began at a later level', async () => {
  const played = (
    seed: string,
    pace: number,
    settings: GameRecord['settings'] = { mode: 'equals' },
  ) => playedRecord(numbernautsTwo, settings, seed, [astronautBot(pace, 96)]);
  await upload('Ada', played('calm', 1000));
  const { unranked } = await upload('Ben', played('hasty', 0));
  await upload('Cleo', played('late', 1000, { mode: 'from-level', run: 'equals', level: 3 }));
  expect(unranked).toMatchObject([{ reason: 'too-fast' }]);
  expect(await seedsOn('numbernauts/equals')).toEqual(['Ada calm']);
});

test('a known seed, or a daily one, does not enter a general leaderboard as fresh', async () => {
  await upload('Ben', calculeteRecord('b1', 600), calculeteRecord('daily-2026-01-01', 600));
  await upload('Cleo', calculeteRecord('a2', 600));
  expect(await seedsOn(EASY)).toEqual(['Ada a2', 'Ben b1']);
});

test('a deal’s leaderboard counts the first attempt, even when it syncs after the second', async () => {
  const attempt = (pace: number, startedAt: number) =>
    calculeteRecord('daily-2026-01-02', pace, { origin: 'daily', startedAt });
  const [first, second, bens] = [attempt(4000, 1), attempt(600, 2), attempt(2000, 3)];
  await upload('Ada', second);
  await upload('Ben', bens);
  await upload('Ada', first);
  const id = standingOf(calculete, first).dealBoard ?? '';
  const { rows, own } = await server.call(readLeaderboard, { id }, tokens.Ada);
  expect(rows.map(({ score }) => score)).toEqual([bens.result.score, first.result.score]);
  expect(own).toEqual(rows[1]);
});

async function entryAfter(...pushes: GameRecord[][]) {
  const { token } = await addPlayer(server);
  const answers = [];
  for (const games of pushes) answers.push(await server.call(push, { games }, token));
  const id = standingOf(calculete, pushes[0][0]).dealBoard ?? '';
  const { own } = await server.call(readLeaderboard, { id }, token);
  return { score: own?.score, unranked: answers.at(-1)?.unranked?.map(({ reason }) => reason) };
}

const tryAt = (seed: string, pace: number, startedAt: number) =>
  calculeteRecord(seed, pace, { origin: 'challenge', startedAt });

test('an earlier-dated attempt that arrives later counts only if it is lower', async () => {
  const [low, middle, high] = [
    tryAt('late', 4000, 5),
    tryAt('late', 2000, 1),
    tryAt('late', 900, 9),
  ];
  expect(await entryAfter([low], [middle])).toEqual({ score: low.result.score });
  expect(await entryAfter([high], [low], [middle])).toEqual({ score: low.result.score });
  expect(await entryAfter([low, middle])).toEqual({ score: middle.result.score });
  const instant = tryAt('late', 50, 0);
  expect((await entryAfter([low], [instant])).score).toBe(low.result.score);
});

test('a game that is too fast, or a daily game played too soon, is stored off its leaderboard', async () => {
  expect(await entryAfter([tryAt('fast', 150, 1)])).toEqual({ unranked: ['quick-median'] });
  expect(await entryAfter([tryAt('daily-2999-01-01', 2000, 1)])).toEqual({
    unranked: ['not-begun'],
  });
  expect(isEarly('daily-2026-03-02', Date.parse('2026-03-01T09:59:59Z'))).toBe(true);
  expect(isEarly('daily-2026-03-02', Date.parse('2026-03-01T10:00:00Z'))).toBe(false);
});

test('a daily game counts by when it was begun, however late it arrives', async () => {
  const begun = (time: string, pace: number, origin: GameRecord['origin'] = 'daily') =>
    calculeteRecord('daily-2026-01-03', pace, {
      origin,
      startedAt: Date.parse(time),
      utcOffset: 60,
    });
  const onTime = begun('2026-01-03T22:59:59Z', 900);
  const late = begun('2026-01-03T23:00Z', 4000);
  const byLink = begun('2026-01-09T12:00Z', 4000, 'challenge');
  expect(await entryAfter([onTime], [late])).toEqual({
    score: onTime.result.score,
    unranked: ['late'],
  });
  expect(await entryAfter([late])).toEqual({ unranked: ['late'] });
  expect(await entryAfter([byLink])).toEqual({ unranked: ['late'] });
  // The better game waited on a device that was offline.
  expect(await entryAfter([late], [onTime])).toEqual({ score: onTime.result.score });
});

test('an admin can find every public entry of a player, and hide one on a deal’s leaderboard', async () => {
  const { id, token } = await addPlayer(server);
  const games = [tryAt('shared', 2000, 1), tryAt('shared', 900, 2), calculeteRecord('own', 900)];
  await server.call(push, { games: [...games, calculeteRecord('own-worse', 4000)] }, token);
  const entries = () =>
    server.pocketbase((pb) =>
      pb.collection('moderated').getFullList({ filter: `player = '${id}'`, sort: 'place' }),
    );
  const found = await entries();
  expect(found.map(({ summary }) => summary.deal.seed)).toEqual(['own', 'shared', 'own-worse']);

  const body = { hidden: true };
  await server.pocketbase((pb) => pb.collection('games').update(found[1].id, body));
  expect(await seedsOn(found[1].dealBoard)).toEqual([]);
  expect((await entries())[0]).toMatchObject({ id: found[1].id, hidden: true });
  await server.call(editAccount, { listed: false }, token);
});

test.each(['@request.auth.id', '@collection.users.id', "' || id != '", '\\', '{:id}', '\0'])(
  'the leaderboard named %j is empty',
  async (id) => {
    const empty = { id, players: 0, rows: [], own: null };
    expect(await server.call(readLeaderboard, { id }, tokens.Ada)).toEqual(empty);
    expect((await server.call(readDistribution, { setting: id })).players).toBe(0);
  },
);

test('no list is asked for with a player’s token, since PocketBase delays empty ones', async () => {
  const { token } = await addPlayer(server);
  const game = tryAt('listed', 2000, 1);
  await server.call(push, { games: [game] }, token);
  const id = standingOf(calculete, game).dealBoard ?? '';
  const sent = vi.spyOn(globalThis, 'fetch');
  expect((await server.call(readLeaderboard, { id: EASY }, token)).own).toBeNull();
  expect((await server.call(readLeaderboard, { id }, token)).own?.rank).toBe(1);
  const asPlayer = sent.mock.calls
    .filter(([, init]) => new Headers(init?.headers).get('authorization') === token)
    .map(([url]) => new URL(String(url)).pathname.replace(/\w+$/, 'ID'));
  sent.mockRestore();
  expect(asPlayer).toEqual(['/api/collections/accounts/records/ID']);
});

test('a player leaves the leaderboards, and comes back under a new name', async () => {
  await server.call(editAccount, { listed: false }, tokens.Ada);
  await upload('Ada', calculeteRecord('a4', 600));
  expect(await seedsOn(EASY)).toEqual(['Ben b1']);
  await server.call(editAccount, { listed: true, name: 'Adele' }, tokens.Ada);
  expect(await seedsOn(EASY)).toEqual(['Adele a4', 'Ben b1']);
});

test('with too few players, a distribution says only how many', async () => {
  const distribution = await server.call(readDistribution, { setting: EASY });
  expect(distribution).toEqual({ setting: EASY, players: 2, measures: {} });
  expect(await seedsOn("' || board != '")).toEqual([]);
});

test('an open leaderboard hears of a burst of scores, in fewer events than scores', async () => {
  vi.stubGlobal('EventSource', EventSource);
  const boards = new PocketBase(`${server.url}/pb`).collection('boards');
  let events = 0;
  let seen: string[] = [];
  const startedAt = performance.now();
  await boards.subscribe(topicOf(EASY), async () => {
    events += 1;
    seen = await seedsOn(EASY);
  });
  for (const n of range(1, 20)) await upload('Cleo', calculeteRecord(`c${n}`, 9000 - n * 400));
  const final = await seedsOn(EASY);
  await vi.waitFor(() => expect(seen).toEqual(final), 20_000);
  await boards.unsubscribe();
  expect(final).toHaveLength(3);
  expect(events).toBeLessThanOrEqual(2 + (performance.now() - startedAt) / 1000);
});

test('after random uploads, hidings and opt-outs, ranks and counts are what the games imply', async () => {
  const random = stream('boards', 'test');
  const { database, policy } = server.services;
  const players = range(100, 169).map((n) => `player000000${n}`);
  // Straight into the table, which spares 70 password hashes.
  const query = `INSERT INTO users (id, name, nameKey, tokenKey, password, listed)
    SELECT value, value, value, value || value, 'none', TRUE FROM json_each('${JSON.stringify(players)}')`;
  await server.pocketbase((pb) => pb.send('/api/sql', { method: 'POST', body: { query } }));

  const template = rowFor('', calculeteRecord('template'), policy.last);
  const rows = range(1, 250).map((n) => {
    const sortKey = random.pick([0, 2 ** 34, 2 ** 34 + 65_530]) + random.int(0, 9);
    return {
      ...template,
      ...{ gameId: `g${n + 100}`, player: random.pick(players) },
      ...{ board: 'any', setting: 'any', dealBoard: '', freshSeed: '' },
      ...{ sortKey, startedAt: random.int(1, 3), measures: JSON.stringify({ cue: n % 4 }) },
    };
  });
  await storeRows(database, rows);
  const stored = await server.pocketbase((pb) =>
    pb.collection('game_sizes').getFullList({ filter: "player ~ 'player0%'", sort: 'gameId' }),
  );
  const games = rows.map((row, index) => ({ ...row, id: stored[index].id }));
  const hidden = random.shuffle(games).slice(0, 60);
  const unlisted = players.slice(0, 5);
  await server.pocketbase((pb) =>
    write(
      pb,
      [
        ...hidden.map(({ id }) => ({ collection: 'games', id, body: { hidden: true } })),
        ...unlisted.map((id) => ({ collection: 'users', id, body: { listed: false } })),
      ].map((change) => ({ method: 'PATCH', ...change })),
    ),
  );

  const implied = games
    .filter((game) => !hidden.includes(game) && !unlisted.includes(game.player))
    .sort(
      (a, b) =>
        b.sortKey - a.sortKey ||
        a.startedAt - b.startedAt ||
        (a.player + a.gameId).localeCompare(b.player + b.gameId),
    )
    .filter((game, index, all) => all.findIndex(({ player }) => player === game.player) === index);
  const board = await server.call(readLeaderboard, { id: 'any' });
  expect(implied.length).toBeGreaterThan(50);
  expect(board.players).toBe(implied.length);
  expect(board.rows.map(({ entry }) => entry)).toEqual(implied.slice(0, 50).map(({ id }) => id));

  for (const [index, { player, id }] of implied.entries()) {
    const user = await server.pocketbase((pb) => pb.collection('users').impersonate(player, 60));
    const { own } = await server.call(readLeaderboard, { id: 'any' }, user.authStore.token);
    expect([own?.rank, own?.entry]).toEqual([index + 1, id]);
  }
  const withCue = (cue: number) => implied.filter(({ measures }) => measures === `{"cue":${cue}}`);
  expect((await server.call(readDistribution, { setting: 'any' })).measures).toEqual({
    cue: range(0, 3).map((cue) => [cue, withCue(cue).length]),
  });
});
