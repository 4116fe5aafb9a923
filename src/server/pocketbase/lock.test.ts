import { rmSync } from 'node:fs';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { startTestServer } from '../../testing/server';
import { tempFolder, testEnv } from '../../testing/server-env';
import { consoleLog } from '../log';
import { readSettings } from '../settings';
import { obtainPocketBase } from './binary';
import { upsertSuperuser, newSuperuser, startChild } from './child';
import { takeLock } from './lock';

let dataDir: string;
beforeEach(() => void (dataDir = tempFolder()));
afterEach(() => rmSync(dataDir, { recursive: true }));

async function isLocked() {
  const lock = await takeLock(dataDir, 'pocketbase');
  await lock?.close();
  return lock === null;
}

test('PocketBase keeps the lock without its starter, frozen too, until it dies', async () => {
  const binary = await obtainPocketBase(readSettings(testEnv(dataDir)), consoleLog);
  const launch = { binary, dataDir, lock: await takeLock(dataDir, 'pocketbase') };
  await upsertSuperuser(launch, newSuperuser());
  const child = await startChild(launch);
  onTestFinished(child.stop);
  await launch.lock.close();
  process.kill(child.pid, 'SIGSTOP');
  expect(await isLocked()).toBe(true);
  process.kill(child.pid, 'SIGKILL');
  await child.exited;
  expect(await isLocked()).toBe(false);
});

test('three servers that start at once share one PocketBase', async () => {
  const servers = await Promise.all([1, 2, 3].map(() => startTestServer({ dataDir })));
  const urls = new Set(servers.map(({ services }) => services.database.url));
  for (const server of servers) await server.stop();
  expect(urls.size).toBe(1);
});

test('the lock works where the library has no build', async () => {
  vi.doMock('fs-native-extensions', () => Promise.reject(new Error('Cannot find addon')));
  onTestFinished(() => vi.doUnmock('fs-native-extensions'));
  const lock = await takeLock(dataDir, 'pocketbase');
  expect(await isLocked()).toBe(true);
  await lock.close();
  expect(await isLocked()).toBe(false);
});
