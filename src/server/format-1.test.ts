// The fixture is a backup in the first format. It never changes: later releases must open it.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { verify } from '../lib/engine/verify';
import { ALL_RULES } from '../lib/games/rules';
import { logIn, recover } from '../lib/protocol/account';
import { readLeaderboard } from '../lib/protocol/leaderboards';
import { digestOf } from '../lib/protocol/digest';
import { pull, push } from '../lib/protocol/sync';
import { calculeteRecord } from '../testing/records';
import { startTestServer, type TestServer } from '../testing/server';
import { PASSWORD } from '../testing/server-client';
import { tempFolder, testEnv } from '../testing/server-env';
import { restore } from './commands/backup';
import { readSettings } from './settings';

const dataDir = tempFolder();
let server: TestServer;

beforeAll(async () => {
  await restore(readSettings(testEnv(dataDir)), join(import.meta.dirname, 'fixtures/format-1.zip'));
  server = await startTestServer({ dataDir });
});
afterAll(() => server.stop().then(() => rm(dataDir, { recursive: true })));

test('its player logs in, and finds the profile, the games and the admin’s setting', async () => {
  const { token } = await server.call(logIn, { name: 'émile', password: PASSWORD });
  const { games, digest, account, governed } = await server.call(pull, { cursor: 0 }, token);
  expect(account).toMatchObject({ avatar: 'owl', admin: true, preferences: { sound: false } });
  expect(governed.smartipants.roundMs).toBe(2500);
  expect(games.map((game) => [game.id, game.result.score, verify(game, ALL_RULES).ok])).toEqual([
    ['calculete-1', 30, true],
    ['smartipants-1', 38, true],
    ['cognizance-1', 4, true],
  ]);
  expect(digest).toBe(digestOf(games.map(({ id }) => id)));
});

test('its leaderboard stands, and takes a new score', async () => {
  const id = 'calculete/classic-easy';
  const names = async () =>
    (await server.call(readLeaderboard, { id })).rows.map(({ name }) => name);
  expect(await names()).toEqual(['Émile', 'Ben']);
  const { token } = await server.call(logIn, { name: 'Ben', password: PASSWORD });
  await server.call(push, { games: [calculeteRecord('new', 700)] }, token);
  expect(await names()).toEqual(['Ben', 'Émile']);
});

test('its recovery code works', async () => {
  const input = { name: 'Émile', code: 'JDXZ-1MQ3-1TF8-DASB', password: PASSWORD };
  expect((await server.call(recover, input)).account.name).toBe('Émile');
});
