import { evidenceOf, type Evidence } from '../stats/learn/evidence';
import type { Learner } from '../stats/learn/learner';
import { canExtend, extend, newSummary, type Summary } from '../stats/learn/summary';
import { readCache } from './cache';
import type { DeviceDatabase, GameKey } from './database';
import { eachRecord } from './each-record';
import { gamesStamp, learnerKey, storedLearner } from './stored-learner';
import type { Stamp, StoredLearner } from './stored-learner';

/** It is long, so it is read only when games have come or gone. */
type Workings = Stamp & { summary: Summary; ids: string[] };

const workingsKey = (profileId: string): string => `${learnerKey(profileId)}/workings`;

async function evidenceIn(db: DeviceDatabase, keys: GameKey[]): Promise<Evidence[]> {
  const games: Evidence[] = [];
  await eachRecord(db, keys, (record) => games.push(...evidenceOf(record)));
  return games;
}

/** Older misses that sync late must not take back a star. The next lesson's settings record it. */
function keepShownStars({ stars }: Learner, shown: Learner): void {
  shown.stars.forEach((earned, stage) => stars[stage].push(...earned.slice(stars[stage].length)));
}

/** The profile's learner, brought up to date. It writes a cache, so it is not for a live query. */
export async function loadLearner(db: DeviceDatabase, profileId: string): Promise<Learner> {
  const { version, gameCount } = await gamesStamp(db, profileId);
  const stored = await storedLearner(db, profileId);
  if (stored?.gameCount === gameCount && stored.version === version) return stored.learner;

  const workings = (await readCache(db, workingsKey(profileId))) as Workings | undefined;
  const keys: GameKey[] = await db.gamesOf(profileId).primaryKeys();
  const counted = new Set(workings?.ids);
  const fresh = keys.filter(([, id]) => !counted.has(id));
  const hasOnlyGrown = workings?.version === version && counted.size === keys.length - fresh.length;
  let summary = (hasOnlyGrown && workings?.summary) || newSummary();
  let games = await evidenceIn(db, hasOnlyGrown ? fresh : keys);
  if (!canExtend(summary, games)) [summary, games] = [newSummary(), await evidenceIn(db, keys)];
  const learner = extend(summary, games);
  if (stored && hasOnlyGrown) keepShownStars(learner, stored.learner);

  const stamp = { version, gameCount: keys.length };
  const ids = keys.map(([, id]) => id);
  const entries = [
    { key: learnerKey(profileId), value: { ...stamp, learner } satisfies StoredLearner },
    { key: workingsKey(profileId), value: { ...stamp, summary, ids } satisfies Workings },
  ];
  // A full disk costs only the shortcut.
  await db.cache.bulkPut(entries).catch(() => undefined);
  return learner;
}
