import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DeviceDatabase } from '../storage/database';
import { STORAGE_NAME } from '../storage/local';
import { FIRST_PROFILE } from '../storage/profiles/profile';
import { createProfile, listProfiles } from '../storage/profiles/profiles';

const db = new DeviceDatabase(STORAGE_NAME);

/** A page that closes early never gets as far as its database. */
async function openPage({ closesEarly = false } = {}) {
  vi.resetModules();
  vi.doMock('../ui/after-paint', () => ({
    afterPaint: () => new Promise<void>((resolve) => closesEarly || resolve()),
  }));
  const { player } = await import('./player.svelte');
  const { storage } = await import('../storage/device-storage');
  player.restore();
  return { player, storage };
}

const storedDigits = async () =>
  (await listProfiles(db)).map(({ preferences }) => preferences.digits);

beforeEach(async () => {
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
  });
  await db.profiles.clear();
  await db.profiles.add(FIRST_PROFILE);
});

afterEach(() => vi.unstubAllGlobals());

test('a choice that a page had no time to store is stored by the next one, once', async () => {
  (await openPage({ closesEarly: true })).player.setPreference('digits', 'own');
  await openPage({ closesEarly: true });

  const { player, storage } = await openPage();
  await storage.open();
  expect(player.profile.preferences.digits).toBe('own');
  await expect.poll(storedDigits).toEqual(['own']);
  await expect.poll(() => localStorage.getItem(`${STORAGE_NAME}.unwritten`)).toBe('[]');
});

test('such a choice goes to the player who made it, and not to the next', async () => {
  const sibling = await createProfile(db, { name: 'Leo' });
  const first = await openPage({ closesEarly: true });
  first.player.setPreference('digits', 'own');
  first.player.select(sibling);

  const { player, storage } = await openPage();
  await storage.open();
  expect(player.profile).toEqual(sibling);
  await expect.poll(storedDigits).toEqual(['own', undefined]);
});
