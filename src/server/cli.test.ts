import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { readAccount } from '../lib/protocol/account';
import { health } from '../lib/protocol/server-info';
import { listIds, pull, push } from '../lib/protocol/sync';
import { calculeteRecord } from '../testing/records';
import { startTestServer } from '../testing/server';
import { sharedPocketBase, superuserOf, testEnv } from '../testing/server-env';
import { startServerProcess, type ServerProcess } from '../testing/server-process';
import { backUp } from './commands/backup';
import { answers, probe } from './pocketbase/child';
import { takeLock } from './pocketbase/lock';
import { readAddress } from './pocketbase/source';
import { readSettings } from './settings';

let server: ServerProcess;
let token: string;

beforeAll(async () => {
  server = await startServerProcess();
  token = (await server.signUp('Ada Lo')).token;
  await upload('first');
});
afterAll(() => server.stop());

const upload = (id: string) =>
  server.call(push, { games: [calculeteRecord(id, 2000, { id })] }, token);
const storedIds = async () => (await server.call(listIds, {}, token)).ids.sort();
const eventually = <T>(check: () => Promise<T>) => vi.waitFor(check, 30_000);
const settings = () => readSettings(testEnv(server.dataDir));
const pocketBaseUrl = async () => (await sharedPocketBase(server.dataDir)).POCKETBASE_URL;

test('it prints its address, and that installing needs HTTPS', () => {
  expect(server.output()).toContain(server.url);
  expect(server.output()).toContain('installing the app needs HTTPS');
});

test('a command makes an admin while the server runs', async () => {
  expect(await server.command('admin', 'ada', 'lo')).toContain('Ada Lo is now an admin');
  expect((await server.call(readAccount, {}, token)).admin).toBe(true);
});

test('a taken port gets a message that names PORT', async () => {
  const env = { PORT: new URL(server.url).port };
  await expect(startTestServer({ env, dataDir: server.dataDir })).rejects.toThrow(/is taken.*PORT/);
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number'],
  [{ BACKUPS_KEPT: '-1' }, 'BACKUPS_KEPT must be a whole number'],
  [{ PUBLIC_URL: 'example.org' }, 'PUBLIC_URL must be a full address'],
  [{ REDIS_URL: 'valkey:6379' }, 'REDIS_URL must be a full address'],
  [{ POCKETBASE_URL: 'http://127.0.0.1:0' }, 'also needs POCKETBASE_EMAIL'],
  [{ OAUTH_FACEBOOK_CLIENT_ID: '1' }, 'also needs OAUTH_FACEBOOK_CLIENT_SECRET'],
])('the settings %o get a message', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});

test('when the superuser’s token dies, the server logs in again', async () => {
  const pb = await superuserOf(server.dataDir);
  const id = pb.authStore.record?.id ?? '';
  await pb.collection('_superusers').update(id, { tokenKey: 'k'.repeat(50) });
  expect(await storedIds()).toEqual(['first']);
});

test('a killed PocketBase is started again', async () => {
  const before = await pocketBaseUrl();
  await server.killPocketBase();
  await eventually(async () => expect(await pocketBaseUrl()).not.toBe(before));
  await server.whenUp();
  expect(await storedIds()).toEqual(['first']);
});

test('while PocketBase is frozen, health says so, and a backup waits and starts no second one', async () => {
  const { pid } = await readAddress(server.dataDir);
  process.kill(pid, 'SIGSTOP');
  const backup = backUp(settings(), join(server.dataDir, 'patient.zip'));
  try {
    await eventually(async () =>
      expect(await server.call(health, {})).toEqual({ sync: false, reason: 'not-answering' }),
    );
    expect(await takeLock(server.dataDir, 'pocketbase')).toBeNull();
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  expect(await backup).toContain('Saved');
  await server.whenUp();
  expect((await readAddress(server.dataDir)).pid).toBe(pid);
});

test('a killed server takes even a frozen PocketBase with it, and loses nothing', async () => {
  const { url, pid } = await readAddress(server.dataDir);
  process.kill(pid, 'SIGSTOP');
  await server.kill('SIGKILL');
  await eventually(async () => expect(await probe(url)).toBe('gone'));
  await server.restart();
  expect(await storedIds()).toEqual(['first']);
});

test('beside the running server, a restore goes back to the backup', async () => {
  const whole = join(server.dataDir, 'whole.zip');
  await backUp(settings(), whole);
  await upload('second');
  const newcomer = await server.signUp('Newcomer');

  await expect(backUp(settings(), whole)).rejects.toThrow('already exists');
  expect(await storedIds()).toEqual(['first', 'second']);

  expect(await server.command('restore', whole)).toMatch(/before-restore.*\.zip/);
  expect(await server.call(pull, { cursor: 2 }, token)).toMatchObject({ cursor: 1, games: [] });
  await expect(server.call(pull, { cursor: 0 }, newcomer.token)).rejects.toMatchObject({
    code: 'account-gone',
  });
  await upload('second');
  expect(await storedIds()).toEqual(['first', 'second']);
});

test('Ctrl-C ends both processes', async () => {
  const url = await pocketBaseUrl();
  expect(await server.kill('SIGINT')).toBe(0);
  expect(await answers(url)).toBe(false);
});
