import { randomId } from '../engine/new-log';
import { summarise, type GameRecord, type GameSummary } from '../engine/record';
import { isRivalRecord, type RivalRecord } from '../engine/rival-record';
import { standingOf } from '../engine/standing';
import { sameJson } from '../engine/same-json';
import type { UnrankedReason } from '../engine/unranked-reason';
import { rulesFor } from '../games/rules';
import { isRemoved } from '../protocol/marks';
import { keysOf, startingWith, type DeviceDatabase, type GameRow } from './database';
import { newHistoryVersion } from './history-version';
import { endedTries, rivalRecords } from './rivals';

/** All that syncs through the outbox. */
export type SyncedRecord = GameRecord | RivalRecord;

const isGame = (record: SyncedRecord): record is GameRecord => !isRivalRecord(record);

function rowOf(profileId: string, record: GameRecord): GameRow {
  const row = { ...summarise(record), profileId };
  const rules = rulesFor(record);
  if (!rules) return { ...row, objection: 'newer' satisfies UnrankedReason };
  const { key, topFive, board, dealBoard, unrankedReason } = standingOf(rules, record);
  return {
    ...row,
    objection: unrankedReason,
    order: key === null ? undefined : 0 - key,
    topFive: topFive ?? undefined,
    board: board ?? undefined,
    dealBoard: dealBoard ?? undefined,
  };
}

type GameIdentity = Pick<GameSummary, 'id' | 'game' | 'seed' | 'startedAt' | 'origin'>;

/** Whether `copy` is the same game as `original`, as it was imported without its rank. */
export function isOriginalOf(original: GameIdentity, copy: GameIdentity): boolean {
  const fields = ['id', 'game', 'seed', 'startedAt'] as const;
  const isSameGame = fields.every((field) => original[field] === copy[field]);
  return isSameGame && copy.origin === 'imported' && original.origin !== 'imported';
}

/** Writes the rows that make games show, in place of any under the same ids. */
export async function putGames(
  db: DeviceDatabase,
  profileId: string,
  records: SyncedRecord[],
): Promise<void> {
  await db.games.bulkPut(records.filter(isGame).map((record) => rowOf(profileId, record)));
  await db
    .table('records')
    .bulkPut(records.map((record) => ({ profileId, id: record.id, record })));
}

/**
 * Stores those of `records` that the profile lacks and has not removed, and returns them. An
 * original takes the place of its unranked copy. Unless they came from the server, their outbox
 * entries are written in the same transaction.
 */
export function addGames<T extends SyncedRecord>(
  db: DeviceDatabase,
  profileId: string,
  records: T[],
  source: 'device' | 'server',
): Promise<T[]> {
  const distinct = [...new Map(records.map((record) => [record.id, record])).values()];
  const keys = keysOf(profileId, distinct);
  return db.transaction('rw', db.gameTables, async () => {
    const [rows, marks] = await Promise.all([db.games.bulkGet(keys), db.marks.bulkGet(keys)]);
    const rivalIds = keysOf(profileId, distinct.filter(isRivalRecord));
    const rivals = rivalIds.length > 0 ? await db.records.bulkGet(rivalIds) : [];
    const heldRivals = new Set(rivals.map((row) => row?.id));
    const added = distinct.filter((record, index) => {
      const [row, mark] = [rows[index], marks[index]];
      if (mark && isRemoved(mark)) return false;
      return row ? isGame(record) && isOriginalOf(record, row) : !heldRivals.has(record.id);
    });
    const held = new Set(rows.map((row) => row?.id));
    await putGames(db, profileId, added);
    if (added.some(({ id }) => held.has(id))) await newHistoryVersion(db, profileId);
    if (source === 'device') {
      await db.outbox.bulkPut(
        added.map(({ id }) => ({ profileId, id, ...(held.has(id) && { replacesCopy: true }) })),
      );
    }
    return added;
  });
}

/** Stores a game that just ended here in place of its unfinished log, and its score in a rivalry. */
export function saveGame(
  db: DeviceDatabase,
  profileId: string,
  played: GameRecord,
): Promise<GameRow> {
  const tables = [...db.gameTables, db.unfinished];
  return db.withRetry(() =>
    db.transaction('rw', tables, async () => {
      const twin = await loadRecord(db, profileId, played.id);
      // Two tabs can resume one game. The second ending is kept too, as a replay of a known seed.
      const isSecondEnding = twin && played.origin !== 'live' && !sameJson(twin, played);
      const record: GameRecord = isSecondEnding
        ? { ...played, id: randomId(), origin: 'challenge', startedAt: played.startedAt + 1 }
        : played;
      const rivals = record.origin === 'fresh' ? [] : await rivalRecords(db, profileId);
      await addGames(db, profileId, [record, ...endedTries(rivals, record)], 'device');
      await db.unfinished.delete([profileId, played.id]);
      return rowOf(profileId, record);
    }),
  );
}

export async function loadRecord(
  db: DeviceDatabase,
  profileId: string,
  id: string,
): Promise<GameRecord | undefined> {
  return (await db.records.get([profileId, id]))?.record;
}

/** The newest first, abandoned ones included. */
export function recentGames(
  db: DeviceDatabase,
  profileId: string,
  game: string,
  count: number,
): Promise<GameRow[]> {
  return db.games
    .where('[profileId+game+startedAt]')
    .between(...startingWith(profileId, game))
    .reverse()
    .limit(count)
    .toArray();
}

/** Those begun at `since` or later, the newest first. */
export function gamesSince(
  db: DeviceDatabase,
  profileId: string,
  game: string,
  since: number,
  count: number,
): Promise<GameRow[]> {
  return db.games
    .where('[profileId+game+startedAt]')
    .between([profileId, game, since], [profileId, game, []])
    .reverse()
    .limit(count)
    .toArray();
}

export function allGames(db: DeviceDatabase, profileId: string): Promise<GameRow[]> {
  return db.gamesOf(profileId).toArray();
}

/** Whatever their game, the newest first. */
export function latestGames(
  db: DeviceDatabase,
  profileId: string,
  count: number,
): Promise<GameRow[]> {
  return db.games
    .where('[profileId+startedAt]')
    .between(...startingWith(profileId))
    .reverse()
    .limit(count)
    .toArray();
}

/** Ids that the profile lacks are left out. */
export async function gamesById(
  db: DeviceDatabase,
  profileId: string,
  ids: string[],
): Promise<GameRow[]> {
  return (await db.games.bulkGet(ids.map((id) => [profileId, id]))).flatMap((row) => row ?? []);
}
