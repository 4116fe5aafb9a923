import type { DeviceDatabase } from '../storage/database';
import { dropUnusedGuest, handToGuest } from '../storage/profiles/hand-over';
import { unsyncedGames, isAllInAccount } from '../storage/unsynced-games';
import { listRefused } from '../storage/profiles/links';
import { removeProfile } from '../storage/profiles/profiles';
import { bind, bindWithRetry, type Bound } from '../storage/repositories/bind';
import { noteGonePupils } from './engine/gone-pupils';
import { declineGuestGames, guestGames } from './engine/guest-games';
import { logOut, noteAccount, openSession, unlink } from './engine/linking';

// These may run inside `handToGuest`'s transaction or a live query.
const PLAIN = {
  ...{ handToGuest, dropUnusedGuest, logOut, removeProfile, unlink, noteAccount },
  ...{ unsyncedGames, isAllInAccount, listRefused, noteGonePupils },
};
const RETRIED = { guestGames, declineGuestGames, openSession };

export type AccountRepository = Bound<typeof PLAIN & typeof RETRIED>;

/** Logging in and out, and what a profile would lose by leaving. */
export function accountRepository(db: DeviceDatabase): AccountRepository {
  return { ...bind(db, PLAIN), ...bindWithRetry(db, RETRIED) };
}
