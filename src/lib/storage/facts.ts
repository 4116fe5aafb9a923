import { addToFacts, type FactMap } from '../stats/facts';
import { readCache } from './cache';
import type { DeviceDatabase, GameKey } from './database';
import { eachRecord } from './each-record';
import { historyVersion } from './history-version';

interface CachedFacts {
  gameCount: number;
  version?: string;
  facts: FactMap;
}

/** Which games the map holds. It is long, so it is read only when games have come or gone. */
type CountedIds = string[];

function cached<T>(db: DeviceDatabase, key: string): Promise<T | undefined> {
  return readCache(db, key) as Promise<T | undefined>;
}

/** The profile's fact map, brought up to date. It writes a cache, so it is not for a live query. */
export async function loadFacts(db: DeviceDatabase, profileId: string): Promise<FactMap> {
  const [factsKey, idsKey] = [`facts/${profileId}`, `facts/${profileId}/ids`];
  const games = db.gamesOf(profileId);
  const version = await historyVersion(db, profileId);
  const known = await cached<CachedFacts>(db, factsKey);
  if (known?.gameCount === (await games.count()) && known.version === version) return known.facts;

  const [stored, countedIds] = await db.transaction('r', db.cache, () =>
    Promise.all([cached<CachedFacts>(db, factsKey), cached<CountedIds>(db, idsKey)]),
  );
  const keys: GameKey[] = await games.primaryKeys();
  const counted = new Set(countedIds);
  const fresh = keys.filter(([, id]) => !counted.has(id));
  const canExtend = stored?.gameCount === keys.length - fresh.length && stored.version === version;
  const [facts, toAdd] = canExtend ? [stored.facts, fresh] : [{}, keys];

  await eachRecord(db, toAdd, (record) => addToFacts(facts, record));
  const entries = [
    { key: factsKey, value: { gameCount: keys.length, version, facts } satisfies CachedFacts },
    { key: idsKey, value: keys.map(([, id]) => id) satisfies CountedIds },
  ];
  // A full disk costs only the shortcut.
  await db.cache.bulkPut(entries).catch(() => undefined);
  return facts;
}
