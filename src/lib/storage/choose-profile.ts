import { nameKey } from '../protocol/names';
import { AVATARS } from '../ui/avatars';
import type { Database } from './database';
import { isNameless, type Profile } from './profile';
import { countGames, createProfile, listProfiles } from './profiles';

export function profileCalled(profiles: Profile[], name: string): Profile | undefined {
  return profiles.find((profile) => nameKey(profile.name) === nameKey(name));
}

/**
 * The profile with this name. The guest takes a new name if it has no games, so that none is left
 * behind, or if `isGuest` says that the games are this player's.
 */
export function findOrCreateProfile(db: Database, name: string, isGuest = false): Promise<Profile> {
  return db.transaction('rw', db.profiles, db.games, async () => {
    const profiles = await listProfiles(db);
    const known = profileCalled(profiles, name);
    if (known) return known;

    const guest = profiles.find(isNameless);
    if (guest && (isGuest || (await countGames(db, guest.id)) === 0)) {
      await db.profiles.update(guest.id, { name });
      return { ...guest, name };
    }
    const isFree = (avatar: string): boolean => profiles.every((other) => other.avatar !== avatar);
    return createProfile(db, { name, avatar: Object.keys(AVATARS).find(isFree) ?? 'fox' });
  });
}
