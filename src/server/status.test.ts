import { readdirSync, utimesSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../lib/engine/random';
import { health } from '../lib/protocol/server-info';
import { readStatus } from '../lib/protocol/status';
import { startTestServer, type TestServer } from '../testing/server';
import { testEnv } from '../testing/server-env';
import { setAdmin } from './commands/admin';
import { backUp } from './commands/backup';
import { catchUp } from './pocketbase/daily-backups';
import { readSettings } from './settings';

// Only root can make a small disk, so the system's answer is replaced.
vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  return { ...real, statfs: vi.fn(real.statfs) };
});

const DAY = 86_400_000;
let server: TestServer;
let token: string;

const settings = () => readSettings(testEnv(server.dataDir));
const status = () => server.call(readStatus, {}, token);
const schedule = async () => (await server.pocketbase((pb) => pb.settings.getAll())).backups;

beforeAll(async () => {
  server = await startTestServer({ env: { BACKUPS_KEPT: '' } });
  token = (await server.signUp('Teacher')).token;
  await setAdmin(settings(), 'Teacher', true);
});
afterAll(() => server.stop());

test('only an admin reads the status', async () => {
  expect(await status()).toEqual({
    outage: null,
    backupAge: null,
    freeBytes: expect.any(Number),
    players: 0,
    waitingResults: 0,
    waitingRequests: 0,
  });
  const pupil = await server.signUp('Pupil');
  await expect(server.call(readStatus, {}, pupil.token)).rejects.toMatchObject({ status: 403 });
});

test('a full disk is named in health, the status and the log, until it has room', async () => {
  vi.mocked(statfs).mockResolvedValue({ ...(await statfs(server.dataDir)), bavail: 0 });
  expect(await server.call(health, {})).toEqual({ sync: false, reason: 'disk-full' });
  expect(await status()).toMatchObject({ outage: 'disk-full', freeBytes: 0 });
  const failedWrite = server.pocketbase((pb) =>
    pb.send('/api/sql', { method: 'POST', body: { query: 'INSERT INTO nowhere VALUES (1)' } }),
  );
  await expect(failedWrite).rejects.toMatchObject({ code: 'unavailable' });
  vi.mocked(statfs).mockReset();
  expect(await server.call(health, {})).toEqual({ sync: true });
  expect(server.logged).toEqual([expect.stringContaining('is full'), 'The disk has room again.']);
});

test('past 4,000 waiting requests, the next is refused at once', async () => {
  let answer: (value: unknown) => void;
  const answered = new Promise((resolve) => (answer = resolve));
  const waiting = range(1, 4000).map(() => server.pocketbase(() => answered));
  await expect(status()).rejects.toMatchObject({ status: 503 });
  answer(null);
  await Promise.all(waiting);
  expect((await status()).waitingRequests).toBe(0);
});

test('a backup is made each day, also after a night switched off, and seven are kept', async () => {
  expect(await schedule()).toMatchObject({ cron: '17 3 * * *', cronMaxKeep: 7 });
  expect(await server.pocketbase(catchUp)).toBe(true);
  await expect.poll(async () => (await status()).backupAge, { timeout: 30_000 }).not.toBeNull();
  expect(await server.pocketbase(catchUp)).toBe(false);

  const folder = join(server.dataDir, 'pb_data/backups');
  const twoDaysAgo = new Date(Date.now() - 2 * DAY);
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), twoDaysAgo, twoDaysAgo);
  expect(Math.round((await status()).backupAge / DAY)).toBe(2);
  await backUp(settings(), join(server.dataDir, 'by-hand.zip'));
  expect(Math.round((await status()).backupAge / DAY)).toBe(0);
  expect(await server.pocketbase(catchUp)).toBe(true);
});

test('BACKUPS_KEPT changes the schedule, unless the operator has set one', async () => {
  async function startWith(BACKUPS_KEPT: string) {
    const other = await startTestServer({ dataDir: server.dataDir, env: { BACKUPS_KEPT } });
    onTestFinished(other.stop);
    return schedule();
  }
  expect(await startWith('30')).toMatchObject({ cron: '17 3 * * *', cronMaxKeep: 30 });
  expect(await startWith('0')).toMatchObject({ cron: '' });
  const own = { cron: '0 0 1 1 *', cronMaxKeep: 2 };
  await server.pocketbase((pb) => pb.settings.update({ backups: own }));
  expect(await startWith('30')).toMatchObject(own);
});
