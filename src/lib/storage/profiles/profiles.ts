import { randomId } from '../../engine/new-log';
import type { Preferences } from '../../ui/preferences';
import { startingWith, type DeviceDatabase, type ProfileEdits } from '../database';
import { forgetLocalsOf } from '../local';
import { FIRST_PROFILE, type Profile } from './profile';

/** The oldest first. */
export async function listProfiles(db: DeviceDatabase): Promise<Profile[]> {
  return (await db.profiles.toArray()).sort((a, b) => a.createdAt - b.createdAt);
}

/** Gives an empty device its first profile, which needs no form. */
export function ensureProfile(db: DeviceDatabase): Promise<void> {
  return db.transaction('rw', db.profiles, async () => {
    if ((await db.profiles.count()) === 0) await db.profiles.add(FIRST_PROFILE);
  });
}

export async function createProfile(
  db: DeviceDatabase,
  fields: Partial<Profile>,
): Promise<Profile> {
  const profile = { ...FIRST_PROFILE, id: randomId(), createdAt: Date.now(), ...fields };
  await db.profiles.add(profile);
  return profile;
}

/** A linked profile also notes the change, for the next sync to send. */
function editProfile(
  db: DeviceDatabase,
  profileId: string,
  edit: (fields: ProfileEdits) => void,
): Promise<void> {
  return db.transaction('rw', db.profiles, db.links, async () => {
    await db.profiles.where({ id: profileId }).modify(edit);
    await db.links.where({ profileId }).modify(({ edits }) => edit(edits));
  });
}

export function updatePreferences(
  db: DeviceDatabase,
  profileId: string,
  changes: Partial<Preferences>,
): Promise<void> {
  return editProfile(db, profileId, ({ preferences }) => void Object.assign(preferences, changes));
}

export function setAvatar(db: DeviceDatabase, profileId: string, avatar: string): Promise<void> {
  return editProfile(db, profileId, (fields) => void (fields.avatar = avatar));
}

export function countGames(db: DeviceDatabase, profileId: string): Promise<number> {
  return db.gamesOf(profileId).count();
}

/** Removes all that the device holds of a profile. The last one makes way for a new guest. */
export async function removeProfile(db: DeviceDatabase, profileId: string): Promise<void> {
  await db.transaction('rw', db.tables, async () => {
    for (const table of [db.games, db.records, db.outbox, db.unfinished, db.marks, db.removed]) {
      await table
        .where('[profileId+id]')
        .between(...startingWith(profileId))
        .delete();
    }
    const cached = await db.cache.toCollection().primaryKeys();
    await db.cache.bulkDelete(cached.filter((key) => key.split('/')[1] === profileId));
    await db.links.delete(profileId);
    await db.profiles.delete(profileId);
    await ensureProfile(db);
  });
  forgetLocalsOf(profileId);
}

export async function hasProfile(db: DeviceDatabase, profileId: string): Promise<boolean> {
  return (await db.profiles.get(profileId)) !== undefined;
}

/** For a profile that is not logged in. An account's name changes on the server. */
export async function renameProfile(
  db: DeviceDatabase,
  profileId: string,
  name: string,
): Promise<void> {
  await db.profiles.update(profileId, { name });
}
