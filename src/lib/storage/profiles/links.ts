import {
  rowsOf,
  startingWith,
  type DeviceDatabase,
  type AccountLink,
  type GameRow,
  type OutboxEntry,
} from '../database';
import { removedIds, unsentMarks } from '../marks';
import { rivalKeys } from '../rivals';

export type ActiveAccountLink = AccountLink & { token: string };

export interface SyncSummary {
  link: AccountLink | undefined;
  /** Games that the server has neither stored nor refused, or whose removal or return it lacks. */
  waiting: number;
  refused: number;
}

export function isActive(link: AccountLink | undefined): link is ActiveAccountLink {
  return link?.token !== undefined && !link.halt;
}

export async function activeLinks(db: DeviceDatabase): Promise<ActiveAccountLink[]> {
  return (await db.links.toArray()).filter(isActive);
}

export function refusedGames(db: DeviceDatabase, profileId: string): Promise<OutboxEntry[]> {
  return db.outbox
    .where('[profileId+refusal]')
    .between(...startingWith(profileId))
    .toArray();
}

export function syncSummary(db: DeviceDatabase, profileId: string): Promise<SyncSummary> {
  return db.transaction('r', db.links, db.outbox, db.marks, async () => {
    const link = await db.links.get(profileId);
    // A guest's outbox is their whole history, which is slow to count and waits for nothing.
    if (!link) return { link, waiting: 0, refused: 0 };
    const unsynced = await db.outbox.where({ profileId }).count();
    const refused = (await refusedGames(db, profileId)).length;
    const marked = await unsentMarks(db, profileId).primaryKeys();
    const markedOnly = (await db.outbox.bulkGet(marked)).filter((entry) => !entry).length;
    const rivals = await db.outbox
      .where('[profileId+id]')
      .between(...rivalKeys(profileId))
      .filter(({ refusal }) => refusal === undefined)
      .count();
    // Rival records come with a game. By themselves they count as one, since all is not synced.
    const waiting = unsynced - refused + markedOnly - rivals || Math.min(rivals, 1);
    return { link, waiting, refused };
  });
}

export async function gameIds(db: DeviceDatabase, profileId: string): Promise<string[]> {
  const keys = await db.gamesOf(profileId).primaryKeys();
  return keys.map(([, id]) => id);
}

/** Of a profile's games and rival records. */
export async function recordIds(db: DeviceDatabase, profileId: string): Promise<string[]> {
  return (await rowsOf(db.records, profileId).primaryKeys()).map(([, id]) => id);
}

/** The ids of a profile's records and of those that it has removed, as the server lists them. */
export async function knownIds(db: DeviceDatabase, profileId: string): Promise<string[]> {
  return [...new Set([...(await recordIds(db, profileId)), ...(await removedIds(db, profileId))])];
}

export function linkOf(db: DeviceDatabase, profileId: string): Promise<AccountLink | undefined> {
  return db.links.get(profileId);
}

/** Undefined for a guest, and once the token has expired. */
export async function tokenOf(db: DeviceDatabase, profileId: string): Promise<string | undefined> {
  const link = await linkOf(db, profileId);
  return isActive(link) ? link.token : undefined;
}

/** How many games the server has refused, and up to `limit` of them, each with its reason. */
export async function listRefused(
  db: DeviceDatabase,
  profileId: string,
  limit: number,
): Promise<{ count: number; rows: (GameRow & OutboxEntry)[] }> {
  const entries = await refusedGames(db, profileId);
  const shown = entries.slice(0, limit);
  const games = await db.games.bulkGet(shown.map(({ id }) => [profileId, id]));
  const rows = games.flatMap((game, index) => (game ? { ...game, ...shown[index] } : []));
  return { count: entries.length, rows };
}
