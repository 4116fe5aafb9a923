import { isRemoved } from '../protocol/marks';
import type { DeviceDatabase } from './database';
import { recordIds, syncSummary } from './profiles/links';
import { unsentMarks } from './marks';
import { countGames } from './profiles/profiles';

export interface UnsyncedGames {
  /** Ended games, of which `waiting` and `refused` are a part. */
  games: number;
  waiting: number;
  refused: number;
  /** Games that were removed here, which the account has not heard yet. */
  removals: number;
  /** These never sync. */
  paused: number;
  /** Games that are known to have no other copy, paused ones included. */
  onlyHere: number;
}

export async function unsyncedGames(db: DeviceDatabase, profileId: string): Promise<UnsyncedGames> {
  const { link, waiting: unsent, refused } = await syncSummary(db, profileId);
  const hasAccount = link !== undefined && link.halt !== 'account-gone';
  const removals = hasAccount ? await unsentMarks(db, profileId).filter(isRemoved).count() : 0;
  const waiting = hasAccount ? unsent - removals : 0;
  const games = await countGames(db, profileId);
  const paused = await db.unfinished.where({ profileId }).count();
  const unsynced = hasAccount ? waiting + refused : games;
  return { games, waiting, refused, removals, paused, onlyHere: unsynced + paused };
}

/** Whether a profile can go with nothing lost, given the ids that the server has just listed. */
export async function isAllInAccount(
  db: DeviceDatabase,
  profileId: string,
  listed: string[],
): Promise<boolean> {
  const onServer = new Set(listed);
  const { onlyHere, removals } = await unsyncedGames(db, profileId);
  return (
    onlyHere + removals === 0 && (await recordIds(db, profileId)).every((id) => onServer.has(id))
  );
}
