import { nameKey } from '../../protocol/names';
import { FREE_AVATARS } from '../../ui/avatar-list';
import type { DeviceDatabase } from '../database';
import { isNameless, type Profile } from './profile';
import { countGames, createProfile, listProfiles } from './profiles';

/** Of two with the name, the one that has an account. */
export function profileCalled(profiles: Profile[], name: string): Profile | undefined {
  const namesakes = profiles.filter((profile) => nameKey(profile.name) === nameKey(name));
  return namesakes.find(({ accountId }) => accountId) ?? namesakes.at(0);
}

/** Ended and paused games alike, but for the one that is being played, `runningId`. */
export async function countPlayed(
  db: DeviceDatabase,
  profileId: string,
  runningId?: string,
): Promise<number> {
  const paused = await db.unfinished.where({ profileId }).primaryKeys();
  return (await countGames(db, profileId)) + paused.filter(([, id]) => id !== runningId).length;
}

/** With an avatar that nobody here has, while there is one. */
export function addProfile(
  db: DeviceDatabase,
  profiles: Profile[],
  fields: Partial<Profile>,
): Promise<Profile> {
  const isFree = (avatar: string): boolean => profiles.every((other) => other.avatar !== avatar);
  return createProfile(db, { avatar: FREE_AVATARS.find(isFree) ?? 'fox', ...fields });
}

/**
 * The profile with this name. The guest takes a new name if it has no games, so that none is left
 * behind, or if `isGuest` says that the games are this player's.
 */
export function findOrCreateProfile(
  db: DeviceDatabase,
  name: string,
  isGuest = false,
): Promise<Profile> {
  return db.transaction('rw', db.tables, async () => {
    const profiles = await listProfiles(db);
    const known = profileCalled(profiles, name);
    if (known) return known;

    const guest = profiles.find(isNameless);
    if (guest && (isGuest || (await countPlayed(db, guest.id)) === 0)) {
      await db.profiles.update(guest.id, { name });
      return { ...guest, name };
    }
    return addProfile(db, profiles, { name });
  });
}
