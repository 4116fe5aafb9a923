import { liveQuery } from 'dexie';
import type { RivalRecord } from '../../engine/rival-record';
import { cacheWithExpiry, readCache } from '../cache';
import type { DeviceDatabase } from '../database';
import { addGames, gamesSince, loadRecord, recentGames, saveGame } from '../games';
import { linkOf, syncSummary, tokenOf } from '../profiles/links';
import { countGames, ensureProfile, hasProfile, listProfiles } from '../profiles/profiles';
import { renameProfile, setAvatar, updatePreferences } from '../profiles/profiles';
import { currentBest, deviceBoard, firstAttemptAt, firstTry, topFive } from '../rankings';
import { rivalRecords } from '../rivals';
import { gamesStamp, storedLearner } from '../stored-learner';
import { abandon, hasEnded, listUnfinished, saveProgress, unfinishedGames } from '../unfinished';
import { bind, bindWithRetry, type Bound } from './bind';

type Removal = typeof import('../removal');
type Facts = typeof import('../facts');
type Learners = typeof import('../learner');

const loadLearner: Learners['loadLearner'] = async (...args) =>
  (await import('../learner')).loadLearner(...args);
const loadFacts: Facts['loadFacts'] = async (...args) =>
  (await import('../facts')).loadFacts(...args);
const deleteGame: Removal['deleteGame'] = async (...args) =>
  (await import('../removal')).deleteGame(...args);
const moveGame: Removal['moveGame'] = async (...args) =>
  (await import('../removal')).moveGame(...args);

const addRivalRecord = (db: DeviceDatabase, id: string, record: RivalRecord): Promise<unknown> =>
  addGames(db, id, [record], 'device');

const PLAIN = {
  ...{ listProfiles, hasProfile, countGames, linkOf, syncSummary },
  ...{ saveGame, loadRecord, recentGames, deleteGame, moveGame, loadFacts },
  ...{ saveProgress, abandon, hasEnded, listUnfinished, unfinishedGames },
  ...{ topFive, currentBest, firstTry, firstAttemptAt, deviceBoard, gamesSince },
  ...{ loadLearner, storedLearner, gamesStamp },
  ...{ rivalRecords },
  ...{ readCache, cacheWithExpiry },
};
const RETRIED = {
  ensureProfile,
  updatePreferences,
  setAvatar,
  renameProfile,
  tokenOf,
  addRivalRecord,
};

/** What the first screens need from the database. The rest comes through `use`. */
export interface Repositories extends Bound<typeof PLAIN>, Bound<typeof RETRIED> {
  /** Binds a repository that few pages need, and that therefore loads with them. */
  use<T>(repository: (db: DeviceDatabase) => T): T;
  /** Runs `query` now and whenever what it read changes, until the function it gives is called. */
  subscribe<T>(
    query: () => Promise<T>,
    onAnswer: (answer: T) => void,
    onError: (error: unknown) => void,
  ): () => void;
}

export function coreRepositories(db: DeviceDatabase): Repositories {
  return {
    ...bind(db, PLAIN),
    ...bindWithRetry(db, RETRIED),
    use: (repository) => repository(db),
    subscribe(query, onAnswer, onError) {
      const subscription = liveQuery(query).subscribe(onAnswer, onError);
      return () => subscription.unsubscribe();
    },
  };
}
