import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { range } from '../../lib/engine/random';
import type { GameRecord } from '../../lib/engine/record';
import { standingOf } from '../../lib/engine/standing';
import { calculete } from '../../lib/games/calculete/rules/v1';
import { editAccount } from '../../lib/protocol/account';
import { readLeaderboard } from '../../lib/protocol/leaderboards';
import { digestOf, weightOf } from '../../lib/protocol/digest';
import { pull, push, pushMarks } from '../../lib/protocol/sync';
import { addPlayer, runSql } from '../../testing/players';
import { calculeteRecord } from '../../testing/records';
import { startTestServer, type TestServer } from '../../testing/server';
import { tempFolder, testEnv } from '../../testing/server-env';
import { updateUser } from '../accounts/users';
import { consoleLog } from '../log';
import { PACKAGE_ROOT } from '../package';
import { obtainPocketBase } from '../pocketbase/binary';
import { readSettings } from '../settings';
import { rowFor, storeRows } from './store';

const EASY = 'calculete/classic-easy';
const [ADA, BEN] = ['ada000000000000', 'ben000000000000'];
const dealOf = (game: GameRecord) => standingOf(calculete, game).dealBoard ?? '';
const daily = (date: string, pace: number, startedAt: number) =>
  calculeteRecord(`daily-${date}`, pace, { origin: 'daily', startedAt });

const honest = calculeteRecord('honest');
const tooFast = calculeteRecord('too-fast', 150);
const firstTry = daily('2026-01-05', 3000, 1000);
const backdated = daily('2026-01-05', 900, 1);
const early = daily('2999-01-01', 2000, 1000);
const late = daily('2026-01-07', 2000, Date.parse('2026-01-10'));
const filler = range(1, 120).map((n) => ({ ...daily('2026-01-06', 20_000, n), id: `filler-${n}` }));
const adasGames = [honest, firstTry, ...filler, tooFast, backdated, early, late];

/** As the first release uploaded a game in which it found no fault. */
function releasedRow(player: string, record: GameRecord) {
  const { game, version, settings, seed, startedAt, result } = record;
  const board = record.origin === 'fresh' ? EASY : '';
  const json = JSON.stringify(record);
  return {
    ...{ player, gameId: record.id, weight: weightOf(record.id), bytes: json.length, startedAt },
    ...{ board, setting: board, dealBoard: dealOf(record), freshSeed: board && `${game}/${seed}` },
    ...{ sortKey: calculete.sortKey(record as never), ranked: true, record: json },
    measures: JSON.stringify(board ? { score: result.score } : {}),
    summary: JSON.stringify({
      ...result,
      rounds: undefined,
      deal: { game, version, settings, seed },
    }),
  };
}

/** Data as a backup of the first release holds it: written by its own migrations and triggers. */
async function writeReleasedData(dataDir: string) {
  const migrations = join(dataDir, 'released');
  for (const name of readdirSync(join(PACKAGE_ROOT, 'pb_migrations'))) {
    if (name < '1700000013')
      cpSync(join(PACKAGE_ROOT, 'pb_migrations', name), join(migrations, name));
  }
  const rows = [...adasGames.map((game) => releasedRow(ADA, game)), releasedRow(BEN, honest)];
  const script = `migrate((app) => {
    app.db().newQuery(\`INSERT INTO users (id, name, nameKey, tokenKey, password, listed)
      SELECT value, value, value, value || value, 'none', TRUE FROM json_each('["${ADA}","${BEN}"]')\`).execute();
    app.db().newQuery('INSERT INTO uploads (games) VALUES ({:games})')
      .bind({ games: ${JSON.stringify(JSON.stringify(rows))} }).execute();
  });`;
  await writeFile(join(migrations, '1700000013_data.js'), script);
  const binary = await obtainPocketBase(readSettings(testEnv(dataDir)), consoleLog);
  const folders = [`--dir=${join(dataDir, 'pb_data')}`, `--migrationsDir=${migrations}`];
  execFileSync(binary, ['migrate', 'up', ...folders, '--automigrate=false', '--dev=false']);
}

const dataDir = tempFolder();
let server: TestServer;
beforeAll(async () => {
  await writeReleasedData(dataDir);
  server = await startTestServer({ dataDir });
});
afterAll(async () => {
  await server.stop();
  await rm(dataDir, { recursive: true, force: true });
});

const count = async (from: string) =>
  Number((await runSql(server, `SELECT COUNT(*) FROM ${from}`))[0][0]);
const untilNo = (rows: string) => vi.waitFor(async () => expect(await count(rows)).toBe(0), 30_000);
const entriesOn = async (id: string) =>
  (await server.call(readLeaderboard, { id })).rows.map(({ name, score }) => [name, score]);

test('what the first release ranked is judged again, and every game is kept', async () => {
  await untilNo('games WHERE NOT judged');
  expect(await entriesOn(EASY)).toEqual([[ADA, honest.result.score]]);
  expect(await entriesOn(dealOf(tooFast))).toEqual([]);
  expect(await entriesOn(dealOf(early))).toEqual([]);
  expect(await entriesOn(dealOf(late))).toEqual([]);
  expect(await entriesOn(dealOf(firstTry))).toEqual([[ADA, firstTry.result.score]]);

  const ada = await server.pocketbase((pb) => pb.collection('users').impersonate(ADA, 60));
  const { token } = ada.authStore;
  expect(await server.call(pull, { cursor: 0 }, token)).toMatchObject({
    games: adasGames,
    digest: digestOf(adasGames.map(({ id }) => id)),
  });
  // The copy that the release kept off the leaderboard takes the rank once the first is removed.
  await server.call(pushMarks, { marks: [{ id: honest.id, revision: 1, replaced: false }] }, token);
  expect(await entriesOn(EASY)).toEqual([[BEN, honest.result.score]]);
  expect(server.logged.join()).not.toContain('failed');
});

/** A player with an entry on the leaderboards of 500 deals, which is more than one step takes. */
async function busyPlayer(name: string) {
  const player = await addPlayer(server);
  const { database, policy } = server.services;
  const template = rowFor(player.id, calculeteRecord(name), policy.last);
  const rows = range(1, 500).map((n) => ({
    ...{ ...template, gameId: `${name}-${n}`, record: '{}' },
    ...{ board: name, dealBoard: `${name}@${n}`, freshSeed: '' },
  }));
  await storeRows(database, rows);
  return player;
}

test('a long history leaves the leaderboards at once, and its rows follow in steps', async () => {
  const { id, token } = await busyPlayer('long');
  await untilNo('relistings');
  // Straight in the database, so that no step runs yet.
  await updateUser(server.services.database, id, { listed: false });
  expect(await count(`bests WHERE player = '${id}'`)).toBe(300);
  for (const board of ['long', 'long@1', 'long@500']) expect(await entriesOn(board)).toEqual([]);

  await server.stop();
  server = await startTestServer({ dataDir });
  await untilNo(`bests WHERE player = '${id}'`);
  expect(await count("counts WHERE board LIKE 'long%'")).toBe(0);

  for (const listed of [true, false, true]) await server.call(editAccount, { listed }, token);
  await untilNo('relistings');
  expect(await count("counts WHERE board LIKE 'long%' AND players = 1")).toBe(501);
  expect(await entriesOn('long@1')).toHaveLength(1);
});

test('a deleted account leaves no row, and a game that was taken along keeps its rank', async () => {
  const [old, renewed] = [await busyPlayer('gone'), await addPlayer(server)];
  const games = [calculeteRecord('taken-along', 900)];
  for (const { token } of [old, renewed]) await server.call(push, { games }, token);
  await server.pocketbase((pb) => pb.collection('users').delete(old.id));
  expect(await entriesOn('gone@1')).toEqual([]);

  server.services.accountChanged();
  await untilNo(`games WHERE player = '${old.id}'`);
  await untilNo("boards WHERE CAST(unhex(id) AS TEXT) LIKE 'gone%'");
  expect(await count(`bests WHERE player = '${old.id}'`)).toBe(0);
  expect(await count("counts WHERE board LIKE 'gone%'")).toBe(0);
  expect(await count(`ledgers WHERE id = '${old.id}'`)).toBe(0);
  expect((await entriesOn(EASY))[0]).toEqual([renewed.id, games[0].result.score]);
});
