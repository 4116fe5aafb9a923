import { afterAll, beforeAll, expect, test } from 'vitest';
import { range } from '../../lib/engine/random';
import { nBackBot } from '../../lib/games/smartipants/rules/bot';
import { smartipants } from '../../lib/games/smartipants/rules/v1';
import { logIn, readAccount } from '../../lib/protocol/account';
import * as calls from '../../lib/protocol/admin';
import { readLeaderboard, readDistribution } from '../../lib/protocol/leaderboards';
import { pull, push } from '../../lib/protocol/sync';
import { calculeteRecord, playedRecord } from '../../testing/records';
import { startTestServer, type TestServer } from '../../testing/server';
import { setAdmin } from '../commands/admin';

let server: TestServer;
let [admin, child] = ['', ''];

beforeAll(async () => {
  server = await startTestServer();
  admin = (await server.signUp('Teacher')).token;
  child = (await server.signUp('Child')).token;
  await setAdmin(server.services.settings, 'teacher', true);
});
afterAll(() => server.stop());

const seedsOn = async (id: string) =>
  (await server.call(readLeaderboard, { id })).rows.map(({ deal }) => deal.seed);

function dualNBack(seed: string, n: number, roundMs: number) {
  const settings = { mode: 'standard', cues: ['position', 'audio'], n, variable: false, roundMs };
  return playedRecord(smartipants, settings, seed, [nBackBot(100)]);
}

test.each(Object.values(calls))('$path is refused to a player and to a guest', async (call) => {
  await expect(server.call(call, {} as never, child)).rejects.toMatchObject({ status: 403 });
  await expect(server.call(call, {} as never)).rejects.toMatchObject({ status: 401 });
});

test('every round time that an admin ever set ranks, and no other', async () => {
  const set = (value: number) =>
    server.call(calls.setAdminSetting, { game: 'smartipants', field: 'roundMs', value }, admin);
  await expect(set(1234)).rejects.toThrow('Choose a number from 1000 to 10000, in steps of 500.');
  await set(4000);
  await set(2500);
  const { governed } = await server.call(pull, { cursor: 0 }, child);
  expect(governed).toEqual({ smartipants: { roundMs: 2500 } });

  const board = 'smartipants/position-audio-fixed';
  await server.call(push, { games: [dualNBack('initial', 1, 3000)] }, child);
  expect(await seedsOn(board)).toEqual(['initial']);
  const games = [dualNBack('earlier', 2, 4000), dualNBack('never', 3, 10_000)];
  expect((await server.call(push, { games }, child)).stored).toHaveLength(2);
  expect(await seedsOn(board)).toEqual(['earlier']);
});

test('the distribution of dual 2-back has a measure for each cue', async () => {
  for (const n of range(1, 4)) {
    const { token } = await server.signUp(`Pupil ${n}`);
    await server.call(push, { games: [dualNBack(`pupil-${n}`, 2, 2500)] }, token);
  }
  const setting = 'smartipants/position-audio-fixed-2';
  const { players, measures } = await server.call(readDistribution, { setting });
  expect(players).toBe(5);
  expect(measures).toMatchObject({ position: [[100, 5]], audio: [[100, 5]] });
});

test('a hidden score gives way to the next best, a hidden name to none, and both come back', async () => {
  const id = 'calculete/classic-easy';
  const games = [calculeteRecord('best', 700), calculeteRecord('next', 2000)];
  await server.call(push, { games }, child);
  const [{ entry }] = (await server.call(readLeaderboard, { id })).rows;

  await server.call(calls.hideScore, { entry, hidden: true }, admin);
  expect(await seedsOn(id)).toEqual(['next']);
  const { scores } = await server.call(calls.findPlayer, { name: 'child' }, admin);
  expect(
    scores
      .filter(({ hidden, isGeneral }) => hidden || isGeneral)
      .map(({ deal, hidden }) => `${deal.seed} ${hidden}`)
      .sort(),
  ).toEqual(['best true', 'earlier false', 'next false']);

  await server.call(calls.hideName, { name: 'Child', hidden: true }, admin);
  await server.call(calls.hideScore, { entry, hidden: false }, admin);
  expect(await seedsOn(id)).toEqual([]);
  await server.call(calls.hideName, { name: 'Child', hidden: false }, admin);
  expect(await seedsOn(id)).toEqual(['best']);
  const missing = server.call(calls.hideScore, { entry: 'none', hidden: true }, admin);
  await expect(missing).rejects.toMatchObject({ code: 'not-found' });
});

test('any public entry can be found and hidden, however many a player has', async () => {
  const { token } = await server.signUp('Keen');
  const daily = calculeteRecord('daily-2025-03-01', 2000, { origin: 'daily', startedAt: 1e12 });
  const fresh = range(1, 200).map((game) => calculeteRecord(`keen${game}`, 20_000));
  for (const games of [fresh, [daily]]) await server.call(push, { games }, token);
  const find = (page: number) => server.call(calls.findPlayer, { name: 'Keen', page }, admin);
  const [first, second] = [await find(1), await find(2)];
  expect([first.more, second.more]).toEqual([true, false]);
  expect(new Set([...first.scores, ...second.scores].map(({ entry }) => entry)).size).toBe(201);

  const board = 'calculete/classic-easy@1:daily-2025-03-01';
  expect(await seedsOn(board)).toEqual([daily.seed]);
  const { entry } = first.scores.find(({ deal }) => deal.seed === daily.seed);
  await server.call(calls.hideScore, { entry, hidden: true }, admin);
  expect(await seedsOn(board)).toEqual([]);
});

test('an admin resets a child’s password, but not an admin’s', async () => {
  const reset = (name: string) =>
    server.call(calls.resetPassword, { name, password: 'sunflower' }, admin);
  await reset('Child');
  await expect(server.call(readAccount, {}, child)).rejects.toMatchObject({ status: 401 });
  expect(await server.call(logIn, { name: 'Child', password: 'sunflower' })).toBeDefined();
  await expect(reset('Teacher')).rejects.toMatchObject({ code: 'forbidden' });
  await expect(reset('Nobody')).rejects.toThrow('No player has that name.');
});

test('an admin closes sign-up, and opens it again', async () => {
  expect((await server.call(calls.setSignUp, { open: false }, admin)).signUpOpen).toBe(false);
  await expect(server.signUp('Late')).rejects.toMatchObject({ code: 'sign-up-closed' });
  await server.call(calls.setSignUp, { open: true }, admin);
  expect((await server.signUp('Late')).account.name).toBe('Late');
});

test('SIGN_UP=closed overrules an admin', async () => {
  const closed = await startTestServer({ dataDir: server.dataDir, env: { SIGN_UP: 'closed' } });
  await expect(closed.call(calls.setSignUp, { open: true }, admin)).rejects.toThrow('SIGN_UP');
  await expect(closed.signUp('Later')).rejects.toMatchObject({ code: 'sign-up-closed' });
  await closed.stop();
});
