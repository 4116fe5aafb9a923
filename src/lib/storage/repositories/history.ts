import { readCache, writeCache } from '../cache';
import type { DeviceDatabase } from '../database';
import { addGames, allGames, gamesById, latestGames } from '../games';
import { historyVersion } from '../history-version';
import { gameIds } from '../profiles/links';
import { removedIds } from '../marks';
import { countGames } from '../profiles/profiles';
import { bind, bindWithRetry, type Bound } from './bind';

const PLAIN = {
  ...{ countGames, gameIds, removedIds, allGames, latestGames, gamesById },
  ...{ historyVersion, readCache, writeCache },
};
const RETRIED = { addGames };

export type HistoryRepository = Bound<typeof PLAIN & typeof RETRIED>;

/** A profile's whole history, for the progress page and its importers. */
export function historyRepository(db: DeviceDatabase): HistoryRepository {
  return { ...bind(db, PLAIN), ...bindWithRetry(db, RETRIED) };
}
