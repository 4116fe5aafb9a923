// What a group device keeps: its group's tiles, its pupils' logins, and every game that is only here.
import { sameJson } from '../../engine/same-json';
import { readTiles } from '../../protocol/group-logins';
import type { AccountLink, DeviceDatabase } from '../../storage/database';
import { forgetLocalsOf } from '../../storage/local';
import { handToGuest } from '../../storage/profiles/hand-over';
import { isActive } from '../../storage/profiles/links';
import { GROUP_DEVICE_KEY, groupDeviceOf, type GroupDevice } from '../../storage/profiles/locks';
import { hintOf } from '../../storage/profiles/name-hint';
import { removeProfile } from '../../storage/profiles/profiles';
import { forgetSecret } from '../../storage/profiles/secrets';
import { unsyncedGames } from '../../storage/unsynced-games';
import { failedWith, type Call } from './api';
import { logOut } from './linking';

/** The profile goes if nothing is lost by that. Otherwise it stays, logged out, under its alias. */
async function forgetPupil(
  db: DeviceDatabase,
  link: AccountLink,
  alias: string,
  hasJustSynced: boolean,
): Promise<void> {
  const { profileId } = link;
  if (link.token === undefined && link.account.name === alias) return;
  const { games, removals, onlyHere } = await unsyncedGames(db, profileId);
  // A restored backup can lack games that once synced, so only a fresh sync vouches for them.
  const isVouchedFor = games === 0 || (hasJustSynced && isActive(link) && link.hasSynced);
  if (isVouchedFor && onlyHere + removals === 0) return removeProfile(db, profileId);
  // After a restored backup, a leader must be able to tell whose games these are.
  const nameHint = hintOf(profileId, link.account.name);
  await db.links.put({ ...link, nameHint, account: { ...link.account, name: alias } });
  await db.profiles.update(profileId, { name: alias });
  await logOut(db, profileId);
  await forgetSecret(db, 'pictures', profileId);
  forgetLocalsOf(profileId);
}

/** Without `device`, it is an ordinary device from now on. Needs a transaction. */
async function adopt(
  db: DeviceDatabase,
  device: GroupDevice | undefined,
  hasJustSynced: boolean,
): Promise<void> {
  if (!device) {
    // A guest takes over from the pupil who is playing, and not the leader's old profile.
    await handToGuest(db, () => db.cache.delete(GROUP_DEVICE_KEY));
  } else if (!sameJson(device, await groupDeviceOf(db))) {
    await db.cache.put({ key: GROUP_DEVICE_KEY, value: device });
  }
  for (const link of await db.links.toArray()) {
    const { id, pupil } = link.account;
    if (pupil && !device?.pupils.some((tile) => tile.id === id)) {
      await forgetPupil(db, link, pupil.alias, hasJustSynced);
    } else if (!isActive(link)) {
      // A new card ends the login, and with it the old pictures.
      await forgetSecret(db, 'pictures', link.profileId);
    }
  }
}

async function logOutWhere(
  db: DeviceDatabase,
  test: (link: AccountLink) => boolean,
): Promise<void> {
  for (const link of await db.links.toArray()) {
    if (link.token === undefined || !test(link)) continue;
    await logOut(db, link.profileId);
    await forgetSecret(db, 'pin', link.profileId);
  }
}

/** Only pupils stay logged in, since the device may not have heard yet who leads a group. */
export async function becomeGroupDevice(
  db: DeviceDatabase,
  call: Call,
  code: string,
): Promise<void> {
  const device = { ...(await call(readTiles, { code })), code };
  await db.transaction('rw', db.tables, async () => {
    await logOutWhere(db, ({ account }) => !account.pupil);
    await adopt(db, device, false);
  });
}

export function stopBeingGroupDevice(db: DeviceDatabase, hasJustSynced: boolean): Promise<void> {
  return db.transaction('rw', db.tables, () => adopt(db, undefined, hasJustSynced));
}

/** The last step of a sync, so that a pupil who has left has had the chance to upload. */
export async function refreshGroupDevice(
  db: DeviceDatabase,
  call: Call,
  code: string,
  hasJustSynced: boolean,
): Promise<void> {
  await logOutWhere(db, ({ groups = [] }) => groups.some(({ role }) => role === 'leader'));
  const tiles = await call(readTiles, { code }).catch((error: unknown) => {
    if (!failedWith(error, 'not-found')) throw error;
  });
  await db.transaction('rw', db.tables, async () => {
    // Another tab may have opened another link meanwhile.
    if ((await groupDeviceOf(db))?.code !== code) return;
    await adopt(db, tiles ? { ...tiles, code } : undefined, hasJustSynced);
  });
}
