import { expect, onTestFinished, test, vi } from 'vitest';
import { calculeteRecord } from '../../testing/records';
import { testStorage } from '../../testing/storage';
import { DeviceStorage } from './device-storage';

function fillDisk(): void {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  onTestFinished(() => put.mockRestore());
}

test('a write that works gives its answer, and reports nothing', async () => {
  const { storage, bugs } = await testStorage();
  const row = await storage.attempt(({ saveGame }) => saveGame('first', calculeteRecord('a')));
  expect([row?.profileId, storage.errors.cannotSave, bugs]).toEqual(['first', false, []]);
});

test('a full disk says "cannot save", and is no bug', async () => {
  const { storage, bugs } = await testStorage();
  fillDisk();
  const row = await storage.attempt(({ saveGame }) => saveGame('first', calculeteRecord('a')));
  expect([row, storage.errors.cannotSave, bugs]).toEqual([null, true, []]);
});

test('a full disk during a change to a profile says "cannot save" too', async () => {
  const { storage, bugs } = await testStorage();
  fillDisk();
  await storage.attempt(({ setAvatar }) => setAvatar('first', 'owl'));
  expect([storage.errors.cannotSave, bugs]).toEqual([true, []]);
});

test('a bug is logged, and does not say "cannot save"', async () => {
  const { storage, bugs } = await testStorage();
  const bug = new TypeError('undefined is not a function');
  expect(await storage.attempt(() => Promise.reject(bug))).toBeNull();
  expect([storage.errors.cannotSave, bugs]).toEqual([false, [bug]]);
});

test('a query with a bad key is a bug, though the database throws it', async () => {
  const { storage, bugs } = await testStorage();
  await storage.attempt(({ loadRecord }) => loadRecord('first', undefined as never));
  expect([storage.errors.cannotSave, bugs]).toMatchObject([false, [{ name: 'DataError' }]]);
});

test('a database that does not open says "cannot save", and is tried again', async () => {
  const {
    storage: { errors },
    repositories,
    bugs,
  } = await testStorage();
  const load = vi.fn(async () => repositories).mockRejectedValueOnce(new Error('Denied'));
  const storage = new DeviceStorage(load, errors);
  const count = () => storage.attempt(({ countGames }) => countGames('first'));
  expect([await count(), errors.cannotSave, bugs]).toEqual([null, true, []]);
  expect([await count(), await count(), load.mock.calls.length]).toEqual([0, 0, 2]);
});
