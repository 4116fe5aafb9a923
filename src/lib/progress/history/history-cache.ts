import { isLate } from '../../engine/late';
import type { Ending, Ms, Origin, Outcome, Settings } from '../../engine/record';
import { topFiveId } from '../../engine/standing';
import { rulesFor } from '../../games/rules';
import type { Ranked } from '../../stats/bests';
import type { GameRow } from '../../storage/database';
import type { HistoryRepository } from '../../storage/repositories/history';

/** Raise this when the cache's shape changes, and every device builds its own again. */
const SHAPE = 2;
/** With more games to add than this, reading all of them is quicker than picking them out. */
const MOST_PICKED = 500;

/** One setting of one game. */
export interface Setting {
  /** Its `topFiveId`, or an empty string for a game from a newer version. */
  id: string;
  game: string;
  settings: Settings;
}

/** The little that the progress page needs of a game. */
export interface Entry extends Outcome, Ranked {
  id: string;
  /** An index into `HistoryCache.settings`. */
  setting: number;
  startedAt: number;
  utcOffset: number;
  duration: Ms;
  origin: Origin;
  ending: Ending;
  /** A daily game that was begun after its day. */
  isLate?: true;
}

/** A profile's whole history as one value, which loads many times faster than its rows. */
export interface HistoryCache {
  settings: Setting[];
  /** The oldest first. */
  entries: Entry[];
}

interface StoredCache {
  shape: number;
  version?: string;
  json: string;
}

function settingOf(row: GameRow): Setting {
  const rules = rulesFor(row);
  return { id: rules ? topFiveId(rules, row) : '', game: row.game, settings: row.settings };
}

function entryOf(row: GameRow, setting: number): Entry {
  const { id, startedAt, utcOffset, duration, origin, ending, score, stats } = row;
  const entry: Entry = {
    id,
    setting,
    startedAt,
    utcOffset,
    duration,
    origin,
    ending,
    score,
    stats,
  };
  if (row.topFive && row.order !== undefined) entry.key = 0 - row.order;
  if (row.topFive && row.objection) entry.isPrivate = true;
  if (isLate(row)) entry.isLate = true;
  return entry;
}

function extend(historyCache: HistoryCache, rows: GameRow[]): HistoryCache {
  const settings = [...historyCache.settings];
  const places = new Map(settings.map(({ id }, index) => [id, index]));
  const added = rows.map((row) => {
    const setting = settingOf(row);
    const place = places.get(setting.id || setting.game) ?? settings.push(setting) - 1;
    places.set(setting.id || setting.game, place);
    return entryOf(row, place);
  });
  const entries = [...historyCache.entries, ...added];
  return {
    settings,
    entries: entries.sort((a, b) => a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1)),
  };
}

/** The rows that `historyCache` lacks, or null if it must be built again. */
async function missingRows(
  repository: HistoryRepository,
  profileId: string,
  { entries }: HistoryCache,
  count: number,
): Promise<GameRow[] | null> {
  const missing = count - entries.length;
  if (missing < 0 || missing > MOST_PICKED || entries.length === 0) return null;

  // Most often the new games are the latest ones, and the one before them ends the cache.
  const latest = await repository.latestGames(profileId, missing + 1);
  if (latest.at(missing)?.id === entries.at(-1)?.id) return latest.slice(0, missing);

  const known = new Set(entries.map(({ id }) => id));
  const ids = await repository.gameIds(profileId);
  const fresh = ids.filter((id) => !known.has(id));
  if (ids.length - fresh.length !== known.size) return null;
  return repository.gamesById(profileId, fresh);
}

/** Brings the stored cache up to the profile's `count` games. It writes, so it is not for a live query. */
export async function loadHistoryCache(
  repository: HistoryRepository,
  profileId: string,
  count: number,
): Promise<HistoryCache> {
  const key = `progress/${profileId}`;
  const version = await repository.historyVersion(profileId);
  const cached = (await repository.readCache(key)) as StoredCache | undefined;
  const empty: HistoryCache = { settings: [], entries: [] };
  const isUsable = cached?.shape === SHAPE && cached.version === version;
  const known = isUsable ? (JSON.parse(cached.json) as HistoryCache) : empty;

  const missing = await missingRows(repository, profileId, known, count);
  if (missing?.length === 0) return known;
  const historyCache = missing
    ? extend(known, missing)
    : extend(empty, await repository.allGames(profileId));
  // After an update, a game from a newer version can be read, so such a cache is not kept.
  if (historyCache.settings.every(({ id }) => id)) {
    // As text, which a browser stores and reads much faster than thousands of objects.
    const value: StoredCache = { shape: SHAPE, version, json: JSON.stringify(historyCache) };
    await repository.writeCache(key, value);
  }
  return historyCache;
}
