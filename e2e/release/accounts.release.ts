// Accounts that only the release could make.
import { expect, test } from '@playwright/test';
import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { superuserOf, tempFolder } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { PASSWORD, request, startRelease, startToday } from './support';

const CYRILLIC_ADA = '\u0410da';
const MARKED = `Zed${'\u0334'.repeat(70)}`;
const NAMES = ['İpek', 'ipek', 'İlkİn', 'İlkin', 'İrem', 'Oʼktam', 'Ada', CYRILLIC_ADA, MARKED];
const nested = (depth: number) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

const dataDir = tempFolder();
const codes: Record<string, string> = {};
let server: ServerProcess;

const logIn = (name: string) =>
  request(server, '/api/account/log-in', { name, password: PASSWORD });
const edit = (body: object, token: string) => request(server, '/api/account/edit', body, token);

test.beforeAll(async () => {
  server = await startRelease(dataDir);
  const signUp = (name: string) =>
    request(server, '/api/account/sign-up', { name, password: PASSWORD });
  for (const name of NAMES) codes[name] = (await signUp(name)).recoveryCode;

  const deep = await signUp('Deep');
  await edit({ preferences: { sound: false, kept: nested(1000) } }, deep.token);
  await expect(edit({ preferences: { broken: nested(1100) } }, deep.token)).rejects.toThrow('500');

  const pb = await superuserOf(dataDir);
  const { account } = await signUp('Crowded');
  for (let n = 0; n < 250; n++) {
    const field = `field${n}`;
    const id = createHash('sha256').update(`${account.id}/${field}`).digest('hex').slice(0, 15);
    await pb.collection('preferences').create({ id, player: account.id, field, json: '1' });
  }
  const results = ['İnci', 'inci', 'İdil'].map((guestName) => {
    const racer = `guest:${guestName.toLowerCase()}`;
    const body = { entry: guestName, racer, guestName, score: 10, solved: 1 };
    return { method: 'POST', url: '/api/collections/race_results/records', body };
  });
  await pb.send('/api/batch', { method: 'POST', body: { requests: results } });

  await server.stop();
  server = await startToday(server);
});

test.afterAll(async () => {
  await server.stop();
  await rm(dataDir, { recursive: true, force: true });
});

test('each logs in as before, and can be sent its own name again', async () => {
  for (const name of NAMES) {
    const { account, token } = await logIn(name);
    expect(account.name).toBe(name);
    await edit({ name }, token);
  }
  for (const name of NAMES) expect((await logIn(name)).account.name).toBe(name);
  expect((await logIn('İPEK')).account.name).toBe('İpek');
  expect((await logIn('IPEK')).account.name).toBe('ipek');
});

test('where no other account has the name, today’s spellings reach it too', async () => {
  expect((await logIn('irem')).account.name).toBe('İrem');
  expect((await logIn("o'ktam")).account.name).toBe('Oʼktam');
  const signUp = request(server, '/api/account/sign-up', { name: 'Irem', password: PASSWORD });
  await expect(signUp).rejects.toThrow('That name is taken');
});

test('two names that now fold together keep their own recovery codes', async () => {
  for (const name of ['İpek', 'ipek']) {
    const input = { name, code: codes[name], password: PASSWORD };
    expect((await request(server, '/api/account/recover', input)).account.name).toBe(name);
  }
});

test('an account with a preference that was nested too deep works again', async () => {
  const { account, token } = await logIn('Deep');
  expect(JSON.stringify(account.preferences)).toBe(
    JSON.stringify({ broken: null, kept: nested(1000), sound: false }),
  );
  await request(server, '/api/games/pull', { cursor: 0 }, token);
  await request(server, '/api/account/delete', { currentPassword: PASSWORD }, token);
});

test('an account with too many preferences keeps them, and can change them', async () => {
  const { token } = await logIn('Crowded');
  const { preferences } = await edit({ avatar: 'owl', preferences: { field7: 2 } }, token);
  expect([Object.keys(preferences).length, preferences.field7]).toEqual([250, 2]);
  await expect(edit({ preferences: { another: 1 } }, token)).rejects.toThrow('up to 200');
});

test('guests whose names now fold together share their totals', async () => {
  expect(await request(server, '/api/leaderboard')).toMatchObject([
    { username: 'inci', score: 20, gamesPlayed: 2 },
    { username: 'İdil', score: 10, gamesPlayed: 1 },
  ]);
});
