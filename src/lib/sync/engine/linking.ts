import type { Account, AccountSession } from '../../protocol/account';
import { EMPTY_DIGEST } from '../../protocol/digest';
import { nameKey } from '../../protocol/names';
import { rivalryId } from '../../stats/rivals/rivalry';
import { countPlayed } from '../../storage/profiles/choose-profile';
import { keysOf, type DeviceDatabase, type AccountLink } from '../../storage/database';
import { addGames, gamesById } from '../../storage/games';
import { forgetGroupCopies } from '../../storage/group-copies';
import { recordIds } from '../../storage/profiles/links';
import { carryMarks, moveWithin } from '../../storage/removal';
import { rivalRecords } from '../../storage/rivals';
import { isNameless, type Profile } from '../../storage/profiles/profile';
import { createProfile, removeProfile } from '../../storage/profiles/profiles';
import { freeProfile, guestGames, type GuestGames } from './guest-games';
import { adoptAccount, unknownTo } from './profile-merge';

async function newLink(
  db: DeviceDatabase,
  profile: Profile,
  account: Account,
): Promise<AccountLink> {
  const profileId = profile.id;
  await carryMarks(db, profileId, profileId);
  await db.outbox.bulkPut((await recordIds(db, profileId)).map((id) => ({ profileId, id })));
  const edits = { preferences: unknownTo(account, profile.preferences) };
  return { profileId, account, cursor: 0, digest: EMPTY_DIGEST, edits, hasSynced: false };
}

async function moveGames(db: DeviceDatabase, from: string, to: string): Promise<void> {
  const rows = await db.records.bulkGet((await recordIds(db, from)).map((id) => [from, id]));
  const records = rows.flatMap((row) => row?.record ?? []);
  await carryMarks(db, from, to);
  await addGames(db, to, records, 'device');
  const unfinished = await db.unfinished.where({ profileId: from }).toArray();
  await db.unfinished.bulkPut(unfinished.map((row) => ({ ...row, profileId: to })));
  await removeProfile(db, from);
}

/** A rivalry goes along if the player takes a game of it. */
async function moveRivalries(
  db: DeviceDatabase,
  from: string,
  to: string,
  gameIds: string[],
): Promise<void> {
  const seeds = new Set((await gamesById(db, from, gameIds)).map(({ seed }) => seed));
  const records = (await rivalRecords(db, from)).filter((each) => each.rivalry !== 'key');
  const taken = records.filter((each) => each.rivalry === 'try' && seeds.has(each.deal.seed));
  const rivalries = new Set(taken.map(rivalryId));
  const moved = records.filter((each) => rivalries.has(rivalryId(each)));
  await addGames(db, to, moved, 'device');
  await db.records.bulkDelete(keysOf(from, moved));
  await db.outbox.bulkDelete(keysOf(from, moved));
}

async function moveSome(
  db: DeviceDatabase,
  from: string,
  to: string,
  games: GuestGames,
): Promise<void> {
  await moveRivalries(db, from, to, games.ended);
  for (const id of games.ended) await moveWithin(db, from, to, id);
  for (const id of games.paused) {
    const row = await db.unfinished.get([from, id]);
    if (row) await db.unfinished.put({ ...row, profileId: to });
    await db.unfinished.delete([from, id]);
  }
}

/** A guest with nothing to lose, who is nobody else, becomes the account's profile unasked. */
async function isSpare(db: DeviceDatabase, guest: Profile, account: Account): Promise<boolean> {
  const couldBeOwner = isNameless(guest) || nameKey(guest.name) === nameKey(account.name);
  return couldBeOwner && (await countPlayed(db, guest.id)) === 0;
}

/**
 * Logs the device in, and gives the account's profile. With `takeGames`, the games of the profile
 * `fromId` join the account, unless they belong to another one or its player has declined them.
 */
export function openSession(
  db: DeviceDatabase,
  fromId: string,
  { token, account }: AccountSession,
  takeGames: boolean,
): Promise<Profile> {
  return db.transaction('rw', db.tables, async () => {
    const guest = await freeProfile(db, fromId, account);
    const taken = takeGames ? await guestGames(db, fromId, account) : undefined;
    const takesAll = taken && !taken.hasOthers;
    const joining = guest && (takesAll || (await isSpare(db, guest, account))) ? guest : null;
    const bound = await db.profiles.get({ accountId: account.id });
    if (bound && joining) await moveGames(db, joining.id, bound.id);

    const profile = bound ?? joining ?? (await createProfile(db, {}));
    const earlier = bound && (await db.links.get(bound.id));
    const link = earlier ?? (await newLink(db, profile, account));
    await db.profiles.update(profile.id, { accountId: account.id, loggedIn: true });
    await adoptAccount(db, link, account);
    await db.links.put({ ...link, token, halt: undefined, hasSynced: false });
    if (taken?.hasOthers) await moveSome(db, fromId, profile.id, taken);
    return (await db.profiles.get(profile.id)) ?? profile;
  });
}

/** The profile stays bound to its account, so that its games can go to no other. */
export function logOut(db: DeviceDatabase, profileId: string): Promise<void> {
  return db.transaction('rw', db.profiles, db.links, db.cache, async () => {
    await db.profiles.update(profileId, { loggedIn: false });
    await db.links.update(profileId, { token: undefined, groups: undefined });
    await forgetGroupCopies(db, profileId);
  });
}

/** Turns the profile of a deleted account into a guest, with all its games. */
export function unlink(db: DeviceDatabase, profileId: string): Promise<void> {
  return db.transaction('rw', db.profiles, db.links, db.cache, async () => {
    await db.profiles.update(profileId, { accountId: undefined, loggedIn: undefined });
    await db.links.delete(profileId);
    await forgetGroupCopies(db, profileId);
  });
}

/** Keeps what the server answered to a change of the account. */
export function noteAccount(
  db: DeviceDatabase,
  profileId: string,
  account: Account,
): Promise<void> {
  return db.transaction('rw', db.profiles, db.links, async () => {
    const link = await db.links.get(profileId);
    if (link?.account.id !== account.id) return;
    await adoptAccount(db, link, account);
    await db.links.put(link);
  });
}
