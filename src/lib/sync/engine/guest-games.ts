// Games played without an account join one only when its player says so, and a "no" is remembered.
import type { Account } from '../../protocol/account';
import type { DeviceDatabase } from '../../storage/database';
import { gameIds } from '../../storage/profiles/links';
import type { Profile } from '../../storage/profiles/profile';

export interface GuestGames {
  /** The ids that the account's player has not been asked about. */
  ended: string[];
  paused: string[];
  /** Whether the profile holds other games too, which that player has declined. */
  hasOthers: boolean;
}

const declinedKey = (profileId: string, account: Account): string =>
  `declined/${profileId}/${account.id}`;

/** The profile, if it belongs to no account, or to one that is gone and is not `account`. */
export async function freeProfile(
  db: DeviceDatabase,
  id: string,
  account: Account,
): Promise<Profile | null> {
  const [profile, link] = [await db.profiles.get(id), await db.links.get(id)];
  const isFree = !link || (link.halt === 'account-gone' && link.account.id !== account.id);
  return profile && isFree ? profile : null;
}

async function pausedIds(db: DeviceDatabase, profileId: string): Promise<string[]> {
  return (await db.unfinished.where({ profileId }).primaryKeys()).map(([, id]) => id);
}

/** The games of a profile that a login to `account` could take along. */
export async function guestGames(
  db: DeviceDatabase,
  id: string,
  account: Account,
): Promise<GuestGames> {
  if (!(await freeProfile(db, id, account))) return { ended: [], paused: [], hasOthers: false };
  const declined = new Set((await db.cache.get(declinedKey(id, account)))?.value as string[]);
  const [ended, paused] = [await gameIds(db, id), await pausedIds(db, id)];
  const isOpen = (gameId: string): boolean => !declined.has(gameId);
  return {
    ended: ended.filter(isOpen),
    paused: paused.filter(isOpen),
    hasOthers: ![...ended, ...paused].every(isOpen),
  };
}

/** Takes back a "no", for when a leader says that all the profile's games are that player's. */
export async function forgetDeclined(
  db: DeviceDatabase,
  id: string,
  account: Account,
): Promise<void> {
  await db.cache.delete(declinedKey(id, account));
}

/** Notes that the games which the profile holds now are not those of the account's player. */
export async function declineGuestGames(
  db: DeviceDatabase,
  id: string,
  account: Account,
): Promise<void> {
  const value = [...(await gameIds(db, id)), ...(await pausedIds(db, id))];
  await db.cache.put({ key: declinedKey(id, account), value });
}
