import { unzipSync, zipSync } from 'fflate';
import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { health } from '../../lib/protocol/server-info';
import { startTestServer, type TestServer } from '../../testing/server';
import { sharedPocketBase, tempFolder, testEnv } from '../../testing/server-env';
import { PACKAGE_ROOT } from '../package';
import { obtainPocketBase } from '../pocketbase/binary';
import { upsertSuperuser, newSuperuser } from '../pocketbase/child';
import { takeLock } from '../pocketbase/lock';
import { stageFolder } from '../pocketbase/swap';
import { consoleLog } from '../log';
import { readSettings, type Env } from '../settings';
import { backUp, restore } from './backup';
import { awaitSwap } from './restore-files';
import { pruneSetAside } from './set-aside';

const folder = tempFolder();
const original = join(folder, 'original');
const backup = join(folder, 'backup.zip');
const [IN_BACKUP, IN_DATA] = [['Ada'], ['Ada', 'Ben']];
const DAILY = 'pb_data/backups/daily.zip';

const settingsOf = (dataDir: string, env?: Env) => readSettings(testEnv(dataDir, env));
const setAsideIn = (dataDir: string) =>
  fs.readdirSync(dataDir).filter((name) => name.startsWith('before-restore'));

beforeAll(async () => {
  const server = await startTestServer({ dataDir: original });
  await server.signUp('Ada');
  await backUp(settingsOf(original), backup);
  await server.signUp('Ben');
  await server.stop();
  fs.cpSync(backup, join(original, DAILY));
});
afterAll(() => fs.rmSync(folder, { recursive: true }));

function copyOfData() {
  const dataDir = fs.mkdtempSync(join(folder, 'data-'));
  fs.cpSync(original, dataDir, { recursive: true });
  return dataDir;
}

async function playersOn(server: TestServer) {
  const users = await server.pocketbase((pb) => pb.collection('users').getFullList());
  return users.map(({ name }) => name).sort();
}

async function playersAfterStart(dataDir: string) {
  const server = await startTestServer({ dataDir });
  return playersOn(server).finally(server.stop);
}

test('the data that a restore replaces is a backup itself, and daily backups stay', async () => {
  const dataDir = copyOfData();
  const said = await restore(settingsOf(dataDir), join(dataDir, DAILY));
  expect(await playersAfterStart(dataDir)).toEqual(IN_BACKUP);
  await restore(settingsOf(dataDir), /replaced is in (.+\.zip)$/.exec(said)[1]);
  expect(await playersAfterStart(dataDir)).toEqual(IN_DATA);
  expect(fs.existsSync(join(dataDir, DAILY))).toBe(true);
});

test.each([0, 50_000])(
  'a data.db cut to %i bytes is named, set aside and replaced, under the running server',
  async (size) => {
    const dataDir = copyOfData();
    fs.truncateSync(join(dataDir, 'pb_data/data.db'), size);
    const server = await startTestServer({ dataDir });
    onTestFinished(server.stop);
    expect(await server.call(health, {})).toEqual({ sync: false, reason: 'damaged' });
    expect(server.logged.at(-1)).toContain('pocketwits restore FILE');

    await restore(settingsOf(dataDir), backup);
    await expect.poll(() => playersOn(server), { timeout: 30_000 }).toEqual(IN_BACKUP);
    const setAside = unzipSync(fs.readFileSync(join(dataDir, setAsideIn(dataDir)[0])));
    expect(setAside['data.db']).toHaveLength(size);
  },
);

const whole = () => fs.readFileSync(backup);
const database = () => unzipSync(whole())['data.db'];
const zipOf = (data: Uint8Array) => zipSync({ 'data.db': data }, { level: 0 });

async function anotherAppsDatabase() {
  const dataDir = join(folder, 'another');
  const binary = await obtainPocketBase(settingsOf(dataDir), consoleLog);
  await upsertSuperuser({ binary, dataDir }, newSuperuser());
  return fs.readFileSync(join(dataDir, 'pb_data/data.db'));
}

test.each([
  ['a cut zip', () => whole().subarray(0, 5000), /central directory/],
  ['a zip of something else', () => zipSync({ 'notes.txt': whole() }), /holds no data.db/],
  ['half a data.db', () => zipOf(database().subarray(0, 100_000)), /cut short/],
  ['an empty data.db', () => zipOf(new Uint8Array()), /not a database/],
  [
    'a changed byte',
    () => zipOf(database()).map((byte, at) => byte ^ Number(at === 9000)),
    /fails its checksum/,
  ],
  ['pages of zeros', () => zipOf(database().fill(0, 100_000, 200_000)), /damaged|malformed/],
  ['a name that leaves the folder', () => zipSync({ '../data.db': database() }), /invalid rel/],
  ['another app’s data', async () => zipOf(await anotherAppsDatabase()), /of another app/],
])('%s is refused, and changes nothing', async (_, make, reason) => {
  const [dataDir, file] = [copyOfData(), join(folder, 'bad.zip')];
  const state = () => [
    fs.readdirSync(dataDir, { recursive: true }).filter((name) => name !== 'restore.lock'),
    fs.readFileSync(join(dataDir, 'pb_data/data.db'), 'base64'),
  ];
  const before = state();
  fs.writeFileSync(file, await make());
  const message = await restore(settingsOf(dataDir), file).catch((error) => error.message);
  expect(message).toMatch(/is not a whole Pocketwits backup: .* Nothing was changed\.$/);
  expect(message).toMatch(reason);
  expect(state()).toEqual(before);
});

const STEPS = [
  ['check', IN_DATA],
  ['move pb_data', IN_DATA],
  ['move offered', IN_BACKUP],
  ['move pb_data', IN_BACKUP],
  ['move backups', IN_BACKUP],
  ['move replaced', IN_BACKUP],
  ['move accepted', IN_BACKUP],
  ['move set-aside.zip', IN_BACKUP],
  ['remove before-restore', IN_BACKUP],
  ['remove restore', IN_BACKUP],
] as const;

test.each(STEPS.map(([step, players], index) => ({ number: index + 2, step, players })))(
  'killed before step $number, $step, a restore leaves one whole set of data',
  async ({ number, step, players }) => {
    const dataDir = copyOfData();
    const program = ['--import', 'tsx', 'src/testing/killed-restore.ts', backup, `${number}`];
    const how = { cwd: PACKAGE_ROOT, env: { HOME: process.env.HOME, ...testEnv(dataDir) } };
    const ran = await promisify(execFile)(process.execPath, program, how).catch((error) => error);
    expect(ran.signal).toBe('SIGKILL');
    expect(ran.stdout.trim().split('\n').at(-1)).toContain(step);

    expect(await playersAfterStart(dataDir)).toEqual(players);
    expect(fs.existsSync(join(dataDir, DAILY))).toBe(true);
    expect(setAsideIn(dataDir).length > 0).toBe(players === IN_BACKUP);
  },
);

test('a restore finishes what a killed one left, and then does its own work', async () => {
  const dataDir = copyOfData();
  fs.mkdirSync(stageFolder(dataDir, 'checking'), { recursive: true });
  fs.cpSync(join(dataDir, 'pb_data'), stageFolder(dataDir, 'accepted'), { recursive: true });
  fs.rmSync(join(stageFolder(dataDir, 'accepted'), 'backups'), { recursive: true });
  fs.renameSync(join(dataDir, 'pb_data'), stageFolder(dataDir, 'replaced'));
  await restore(settingsOf(dataDir), backup);
  expect(await playersAfterStart(dataDir)).toEqual(IN_BACKUP);
  expect(setAsideIn(dataDir).map((name) => name.slice(-4))).toEqual(['.zip', '.zip']);
});

test('a restore gives up on a frozen server, and a second restore on the first', async () => {
  const dataDir = copyOfData();
  const locks = [await takeLock(dataDir, 'pocketbase'), await takeLock(dataDir, 'restore')];
  fs.mkdirSync(stageFolder(dataDir, 'offered'), { recursive: true });
  await expect(restore(settingsOf(dataDir), backup)).rejects.toThrow('Another restore');
  await expect(awaitSwap(dataDir, 100)).rejects.toThrow(/does not respond.*Nothing was changed/);
  for (const lock of locks) await lock.close();
  expect(await playersAfterStart(dataDir)).toEqual(IN_DATA);
});

test('a PocketBase that someone else runs is backed up and restored too', async () => {
  const server = await startTestServer({ dataDir: copyOfData() });
  onTestFinished(server.stop);
  const elsewhere = settingsOf(join(folder, 'elsewhere'), await sharedPocketBase(server.dataDir));
  expect(await backUp(elsewhere, join(folder, 'external.zip'))).toContain('Saved');
  await restore(elsewhere, backup);
  await expect.poll(() => playersOn(server), { timeout: 30_000 }).toEqual(IN_BACKUP);
  expect(setAsideIn(elsewhere.dataDir)).toHaveLength(1);
});

test('of replaced data, the newest five stay, and all of the last week or the first release', async () => {
  const dataDir = fs.mkdtempSync(join(folder, 'data-'));
  const nameOf = (day: number) => `before-restore-2026-01-0${day}-10-00-00-000.zip`;
  const released = 'before-restore-2025-12-31-10-00-00.zip';
  for (const name of [released, ...[1, 2, 3, 4, 5, 6, 7].map(nameOf)]) {
    fs.writeFileSync(join(dataDir, name), '');
    if (name !== nameOf(2)) fs.utimesSync(join(dataDir, name), 0, 0);
  }
  await pruneSetAside(dataDir);
  expect(setAsideIn(dataDir)).toEqual([released, ...[2, 3, 4, 5, 6, 7].map(nameOf)]);
});
