import { afterAll, beforeAll, expect, test } from 'vitest';
import { FUTURE_VERSION } from '../../testing/future-version';
import { range } from '../../lib/engine/random';
import { MAX_DURATION } from '../../lib/engine/record';
import { OPERATORS } from '../../lib/games/shared/rules/problem';
import { quizBot } from '../../lib/games/shared/rules/quiz-bot';
import { calculete } from '../../lib/games/calculete/rules/v1';
import { readLeaderboard } from '../../lib/protocol/leaderboards';
import { digestOf } from '../../lib/protocol/digest';
import {
  fetchGames,
  listIds,
  MAX_PUSH_BYTES,
  pull,
  push,
  pushMarks,
} from '../../lib/protocol/sync';
import { addPlayer, runSql } from '../../testing/players';
import { calculeteRecord, playedRecord } from '../../testing/records';
import { startTestServer, type TestServer } from '../../testing/server';
import { sharedPocketBase } from '../../testing/server-env';
import { countUpload, HOURLY, MOST_MARKS, QUOTA } from './quota';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const game = (id: string) => calculeteRecord(id, 2000, { id });
const idsOf = (games: { id: string }[]) => games.map(({ id }) => id);

test('a pushed game comes back unchanged, and a repeat is named as stored but kept once', async () => {
  const { token, account } = await server.signUp('Ada');
  const games = [game('ada-1'), game('ada-2')];
  await server.call(push, { games }, token);
  expect(await server.call(push, { games: [games[1], games[1]] }, token)).toEqual({
    accountId: account.id,
    stored: ['ada-2', 'ada-2'],
    refused: [],
    waiting: [],
  });
  expect(await server.call(pull, { cursor: 0 }, token)).toEqual({
    games,
    cursor: 2,
    more: false,
    digest: digestOf(['ada-2', 'ada-1']),
    account,
    governed: { smartipants: { roundMs: 3000 } },
  });
});

test('each bad record is refused by itself with a reason, and the rest is stored', async () => {
  const { token } = await server.signUp('Ben');
  const honest = game('ben-1');
  const games = [
    { ...honest, id: 'forged', result: { ...honest.result, score: 99 } },
    { ...honest, id: 'chess', game: 'chess' },
    { ...honest, id: 'shape', inputs: 'none' },
    { ...honest, id: 'huge', padding: 'x'.repeat(4_000_000) },
    null,
    { ...honest, id: 'next-rules', version: FUTURE_VERSION },
    { id: 'next-format', format: 2 },
    honest,
  ];
  const { stored, refused, waiting } = await server.call(push, { games }, token);
  expect(stored).toEqual(['ben-1']);
  expect(waiting).toEqual(['chess', 'next-rules', 'next-format']);
  expect(refused.map(({ index, id, fault, reason }) => [index, id, fault, reason])).toEqual([
    [0, 'forged', 'replay', 'This score does not follow from the moves that were played.'],
    [2, 'shape', 'shape', 'This is not a valid game record: check inputs.'],
    [3, 'huge', 'too-large', 'This game is larger than 4 MB.'],
    [4, null, 'shape', 'This is not a valid game record: check the whole record.'],
  ]);
  expect(refused.map(({ code, figures }) => [code, figures])).toEqual([
    ['record-wrong-result', undefined],
    ['record-bad-field', { path: 'inputs' }],
    ['record-too-large', { megabytes: 4 }],
    ['record-bad-field', undefined],
  ]);
  expect((await server.call(listIds, {}, token)).ids).toEqual(['ben-1']);
});

test('a batch past the stated sizes is refused whole', async () => {
  const { token } = await server.signUp('Cleo');
  await expect(server.call(push, { games: range(0, 200) }, token)).rejects.toMatchObject({
    message: 'Send up to 200 games at a time.',
    reason: 'batch-too-large',
    figures: { count: 200 },
  });
  const games = ['x'.repeat(MAX_PUSH_BYTES)];
  await expect(server.call(push, { games }, token)).rejects.toMatchObject({ code: 'too-large' });
});

test('the largest legal records upload, and are pulled a few at a time', async () => {
  const { token } = await server.signUp('Dov');
  const settings = {
    ...{
      mode: 'custom',
      level: 'hard',
      operators: [...OPERATORS],
      rightPoints: 10,
      wrongPoints: 0,
    },
    ...{ timed: true, seconds: 600, rightSeconds: 30, wrongSeconds: 0 },
  };
  const largest = playedRecord(calculete, settings, 'largest', [quizBot(1, 100)]);
  expect(largest.duration).toBe(MAX_DURATION);
  expect(largest.result.rounds.length).toBeGreaterThan(7000);

  const games = range(1, 4).map((n) => ({ ...largest, id: `large-${n}` }));
  expect((await server.call(push, { games }, token)).stored).toHaveLength(4);
  const page = await server.call(pull, { cursor: 0 }, token);
  expect(page.games[0]).toEqual(games[0]);
  expect(page.more).toBe(true);
});

test('two servers that store one backlog at once leave each game once, in sequence', async () => {
  const other = await startTestServer({ env: await sharedPocketBase(server.dataDir) });
  const { token } = await server.signUp('Eve');
  const games = range(1, 230).map((n) => game(`eve-${n}`));
  await Promise.all([
    server.call(push, { games: games.slice(0, 200) }, token),
    other.call(push, { games: games.slice(30).reverse() }, token),
  ]);
  const first = await other.call(pull, { cursor: 0 }, token);
  const second = await server.call(pull, { cursor: first.cursor }, token);
  await other.stop();
  expect([first.cursor, first.more, second.cursor, second.more]).toEqual([200, true, 230, false]);
  expect(idsOf([...first.games, ...second.games]).sort()).toEqual(idsOf(games).sort());
  expect(second.digest).toBe(digestOf(idsOf(games)));
});

test('a device downloads nothing that it has, and a cursor from the future is set back', async () => {
  const { token } = await server.signUp('Finn');
  await server.call(push, { games: [game('finn-1')] }, token);
  const upToDate = { games: [], cursor: 1, more: false, digest: digestOf(['finn-1']) };
  const { digest } = upToDate;
  expect(await server.call(pull, { cursor: 0, digest }, token)).toMatchObject(upToDate);
  expect(await server.call(pull, { cursor: 50, digest: '50-1' }, token)).toMatchObject(upToDate);
});

test('ids belong to one account, and nobody fetches another player’s game', async () => {
  const [gus, hal] = await Promise.all([server.signUp('Gus'), server.signUp('Hal')]);
  const own = calculeteRecord('hal-1', 2000, { id: 'same' });
  await server.call(push, { games: [game('same'), game('gus-only')] }, gus.token);
  await server.call(push, { games: [own] }, hal.token);
  const ids = [...range(1, 198).map((n) => `${'x'.repeat(60)}-${n}`), 'gus-only', 'same'];
  expect((await server.call(fetchGames, { ids }, hal.token)).games).toEqual([own]);
  await expect(server.call(pull, { cursor: 0 })).rejects.toMatchObject({ status: 401 });
});

test('a live game that a room stored and a device uploads is kept once, on no leaderboard', async () => {
  const { token, account } = await server.signUp('Ivy');
  const live = calculeteRecord('ivy-live', 500, { id: 'match-1', origin: 'live' });
  await server.services.storeRecord(account.id, live);
  const again = { ...live, utcOffset: 60 };
  expect((await server.call(push, { games: [again] }, token)).stored).toEqual(['match-1']);
  expect((await server.call(pull, { cursor: 0 }, token)).games).toEqual([live]);
  expect(
    (await server.call(readLeaderboard, { id: 'calculete/classic-easy' }, token)).own,
  ).toBeNull();
});

test('a token that is getting old is replaced by a pull', async () => {
  const { account } = await server.signUp('Jo');
  const old = await server.pocketbase((pb) => pb.collection('users').impersonate(account.id, 60));
  const { token } = await server.call(pull, { cursor: 0 }, old.authStore.token);
  expect(token).toMatch(/^ey/);
  expect((await server.call(pull, { cursor: 0 }, token)).token).toBeUndefined();
});

test('a part of a record that is past its bound is refused by its shape', async () => {
  const { token } = await addPlayer(server);
  const summary = { ...game('summary'), origin: 'imported', seed: '', inputs: [] };
  const fields = (count: number) => Object.fromEntries(range(1, count).map((n) => [n, 1]));
  const games = [
    { ...summary, result: { ...summary.result, stats: fields(330_000) } },
    { ...summary, settings: fields(65) },
    { ...summary, settings: { tables: range(1, 65) } },
    { ...summary, pauses: range(0, 10_000) },
    { ...summary, result: { ...summary.result, stats: fields(64) } },
  ];
  const { stored, refused } = await server.call(push, { games }, token);
  expect(stored).toEqual(['summary']);
  expect(refused.map(({ reason }) => reason.replace(/.*check /, ''))).toEqual([
    'result.stats.',
    'settings.',
    'settings.tables.',
    'pauses.',
  ]);
});

test.each([
  ['games', QUOTA.mostGames],
  ['bytes', QUOTA.mostBytes],
])(
  'an account full of %s gets 429 for a new game, but may repeat and remove',
  async (kind, most) => {
    const { id, token } = await addPlayer(server);
    const upload = (name: string) => server.call(push, { games: [game(name)] }, token);
    await upload('first');
    await runSql(server, `UPDATE ledgers SET ${kind} = ${most - 1} WHERE id = '${id}'`);
    const endings = await Promise.allSettled(range(1, 6).map((n) => upload(`last-${n}`)));
    const failures = endings.flatMap((end) => (end.status === 'rejected' ? [end.reason] : []));
    expect(failures).toMatchObject(Array(5).fill({ status: 429, code: 'account-full' }));
    expect((await server.call(listIds, {}, token)).ids).toHaveLength(2);

    expect((await upload('first')).stored).toEqual(['first']);
    const marks = ['first', 'unseen'].map((id) => ({ id, revision: 1, replaced: false }));
    expect(await server.call(pushMarks, { marks }, token)).toMatchObject({
      stored: ['first'],
      lacking: ['unseen'],
    });
  },
);

test.each(['games', 'bytes'] as const)('past an hour’s %s, an account gets 429', async (unit) => {
  const [{ id, token }, other] = [await addPlayer(server), await addPlayer(server)];
  const games = [game('in-time')];
  const room = { games: 1, bytes: Buffer.byteLength(JSON.stringify({ games })) }[unit];
  await countUpload(server.services.limits, id, unit, HOURLY[unit] - room);
  await server.call(push, { games }, token);
  await expect(server.call(push, { games }, token)).rejects.toMatchObject({ code: 'too-many' });
  expect((await server.call(push, { games }, other.token)).stored).toEqual(['in-time']);
});

test('an account with the most marks gets 429 for another', async () => {
  const { id, token } = await addPlayer(server);
  await server.call(push, { games: [game('kept')] }, token);
  await runSql(server, `UPDATE ledgers SET marks = ${MOST_MARKS} WHERE id = '${id}'`);
  const marks = [{ id: 'kept', revision: 1, replaced: false }];
  await expect(server.call(pushMarks, { marks }, token)).rejects.toMatchObject({ status: 429 });
});
