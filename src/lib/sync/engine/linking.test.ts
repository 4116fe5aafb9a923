import { expect, test, vi } from 'vitest';
import { Device } from '../../../testing/device';
import { calculeteRecord } from '../../../testing/records';
import { findOrCreateProfile } from '../../storage/profiles/choose-profile';
import { dropUnusedGuest, handToGuest } from '../../storage/profiles/hand-over';
import { shownName } from '../../storage/profiles/profile';
import { saveUnfinished, unfinishedGames } from '../../storage/unfinished';
import { countGames, listProfiles, removeProfile } from '../../storage/profiles/profiles';
import { declineGuestGames, guestGames } from './guest-games';
import { logOut } from './linking';

const game = (id: string) => calculeteRecord(id, 9000, { id });

function sessionOf(name: string) {
  const flags = { listed: true, hidden: false, admin: false, hasPassword: true };
  return { token: name, account: { id: name, name, avatar: 'cat', preferences: {}, ...flags } };
}

async function household({ db }: Device) {
  const profiles = await listProfiles(db);
  const lines = profiles.map(async ({ id, name }) => `${name} ${await countGames(db, id)}`);
  return (await Promise.all(lines)).sort();
}

async function askedOf({ db, profileId }: Device, name: string) {
  const { ended, paused } = await guestGames(db, profileId, sessionOf(name).account);
  return [...ended, ...paused];
}

async function guestWith(...ids: string[]) {
  const device = new Device('');
  await device.play(...ids.map(game));
  return device;
}

test('a guest’s games join the account only when the player says so', async () => {
  const [yes, no] = [await guestWith('a', 'b'), await guestWith('a', 'b')];
  expect(await askedOf(yes, 'Ben')).toEqual(['a', 'b']);
  await yes.logIn(sessionOf('Ben'), true);
  await no.logIn(sessionOf('Ben'), false);
  expect(await household(yes)).toEqual(['Ben 2']);
  expect(await household(no)).toEqual(['Ben 0', 'Guest 2']);
});

test('a guest’s games can join a profile that the account already has here', async () => {
  const device = await guestWith('a');
  const guest = device.profileId;
  await device.logIn(sessionOf('Ben'), false);
  await device.play(game('b'));
  device.profileId = guest;
  await device.logIn(sessionOf('Ben'), true);
  expect(await household(device)).toEqual(['Ben 2']);
  expect(await device.status()).toBe('2 games waiting');
});

test('a profile stays with its account after a logout, so another login opens another', async () => {
  const device = await guestWith('a');
  await device.logIn(sessionOf('Ben'));
  await logOut(device.db, device.profileId);
  expect(await askedOf(device, 'Ada')).toEqual([]);
  await device.logIn(sessionOf('Ada'));
  await device.logIn(sessionOf('Ben'));
  expect(await household(device)).toEqual(['Ada 0', 'Ben 1']);
  expect(await device.ids()).toEqual(['a']);
});

test('a login takes over an unused guest, but not a sibling who has yet to play', async () => {
  const [unused, named] = [await guestWith(), await guestWith()];
  await findOrCreateProfile(named.db, 'Mia');
  for (const device of [unused, named]) await device.logIn(sessionOf('Ben'), false);
  expect(await household(unused)).toEqual(['Ben 0']);
  expect(await household(named)).toEqual(['Ben 0', 'Mia 0']);
});

test('a name finds its profile in any case, and removing one leaves the others whole', async () => {
  const device = await guestWith('a');
  const { id } = await findOrCreateProfile(device.db, 'Émile');
  expect((await findOrCreateProfile(device.db, 'émile')).id).toBe(id);
  device.profileId = id;
  await device.play(game('a'));
  await device.db.cache.bulkPut(
    [`facts/${id}/ids`, 'facts/first'].map((key) => ({ key, value: 1 })),
  );
  await removeProfile(device.db, id);
  expect(await household(device)).toEqual(['Guest 1']);
  const left = [device.db.records, device.db.outbox, device.db.cache].map((table) => table.count());
  expect(await Promise.all(left)).toEqual([1, 1, 1]);
});

test('a guest’s paused game is asked about, and goes to nobody who did not claim it', async () => {
  const device = await guestWith();
  const guest = device.profileId;
  await saveUnfinished(device.db, guest, game('paused'));
  expect(await askedOf(device, 'Ben')).toEqual(['paused']);
  await device.logIn(sessionOf('Ben'), false);
  await findOrCreateProfile(device.db, 'Leo');
  expect(await household(device)).toEqual(['Ben 0', 'Guest 0', 'Leo 0']);
  expect(await unfinishedGames(device.db, guest)).toMatchObject([{ id: 'paused' }]);
});

test('a “no” is remembered for that account, and a later “yes” takes only the later games', async () => {
  const device = await guestWith('a');
  const guest = device.profileId;
  await declineGuestGames(device.db, guest, sessionOf('Ben').account);
  expect(await askedOf(device, 'Ben')).toEqual([]);
  expect(await askedOf(device, 'Ada')).toEqual(['a']);

  await device.play(game('b'));
  await saveUnfinished(device.db, guest, game('paused'));
  expect(await askedOf(device, 'Ben')).toEqual(['b', 'paused']);
  await device.logIn(sessionOf('Ben'), true);
  expect(await household(device)).toEqual(['Ben 1', 'Guest 1']);
  expect(await device.ids()).toEqual(['b']);
  expect(await device.db.unfinished.toArray()).toMatchObject([{ profileId: device.profileId }]);
});

test('a login that fails while it moves games changes nothing, and does not close the database', async () => {
  const device = await guestWith('a');
  await declineGuestGames(device.db, device.profileId, sessionOf('Ben').account);
  await device.play(game('b'));
  const close = vi.spyOn(device.db, 'close');
  vi.spyOn(device.db.records, 'get').mockRejectedValueOnce(new Error('The disk is full.'));

  await expect(device.logIn(sessionOf('Ben'), true)).rejects.toThrow('The disk is full.');
  expect(close).not.toHaveBeenCalled();
  expect(await household(device)).toEqual(['Guest 2']);
});

test('whoever leaves makes way for a guest, who goes again only if it never played', async () => {
  const device = await guestWith('a');
  const { db } = device;
  await device.logIn(sessionOf('Mia'));
  const mia = device.profileId;
  const unused = await handToGuest(db, () => logOut(db, mia));
  expect(await household(device)).toEqual(['Guest 0', 'Mia 1']);
  await dropUnusedGuest(db, unused.id);
  expect(await household(device)).toEqual(['Mia 1']);

  device.profileId = (await handToGuest(db, () => removeProfile(db, mia))).id;
  await device.play(game('b'));
  await dropUnusedGuest(db, device.profileId);
  expect(await household(device)).toEqual(['Guest 1']);
});

test('a local player and an account of the same name are told apart', async () => {
  const device = await guestWith('a');
  await findOrCreateProfile(device.db, 'zoe', true);
  await device.logIn(sessionOf('Zoe'), false);
  const profiles = await listProfiles(device.db);
  expect(profiles.map((one) => shownName(one, profiles))).toEqual(['zoe (no account)', 'Zoe']);
  expect((await findOrCreateProfile(device.db, 'ZOE')).accountId).toBe('Zoe');
});
