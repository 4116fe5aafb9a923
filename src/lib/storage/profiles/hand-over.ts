// When a player leaves, a guest has the device until someone says who plays next.
import { addProfile, countPlayed } from './choose-profile';
import type { DeviceDatabase } from '../database';
import { recordIds } from './links';
import { isNameless, type Profile } from './profile';
import { listProfiles, removeProfile } from './profiles';

/** Runs `leave`, and gives the guest. In one transaction, so that every tab finds a guest at once. */
export function handToGuest(db: DeviceDatabase, leave: () => Promise<void>): Promise<Profile> {
  return db.transaction('rw', db.tables, async () => {
    await leave();
    const profiles = await listProfiles(db);
    return profiles.find(isNameless) ?? addProfile(db, profiles, {});
  });
}

/** Once someone else is chosen, a guest who never played would only be one more tile. */
export function dropUnusedGuest(db: DeviceDatabase, id: string): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    const guest = await db.profiles.get(id);
    if (!guest || !isNameless(guest) || (await countPlayed(db, id)) > 0) return;
    // A rivalry outlasts its games.
    if ((await recordIds(db, id)).length === 0) await removeProfile(db, id);
  });
}
