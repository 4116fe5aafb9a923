// Apart from `learner.ts`, so that a page can show the stored learner before that has loaded.
import type { Learner } from '../stats/learn/learner';
import { readCache } from './cache';
import type { DeviceDatabase } from './database';
import { historyVersion } from './history-version';

/** Raise it whenever a learner is worked out differently, so that stored ones are made anew. */
const MODEL = 1;

/** Which games a stored learner holds. Any app that adds or removes one changes this. */
export interface Stamp {
  gameCount: number;
  version?: string;
}

export type StoredLearner = Stamp & { learner: Learner };

export const learnerKey = (profileId: string): string => `learner/${profileId}/${MODEL}`;

export async function gamesStamp(db: DeviceDatabase, profileId: string): Promise<Stamp> {
  const version = await historyVersion(db, profileId);
  return { version, gameCount: await db.gamesOf(profileId).count() };
}

/** The learner as last worked out. It costs one small read however many games there are. */
export async function storedLearner(
  db: DeviceDatabase,
  profileId: string,
): Promise<StoredLearner | undefined> {
  return (await readCache(db, learnerKey(profileId))) as StoredLearner | undefined;
}
