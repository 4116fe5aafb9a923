// What is worked out from a profile's games is cached, and extended as games are added. The version
// changes when a game leaves, returns or is replaced, which such a cache cannot tell from a count.
import { randomId } from '../engine/new-log';
import type { DeviceDatabase } from './database';

const keyOf = (profileId: string): string => `history-version/${profileId}`;

export async function historyVersion(
  db: DeviceDatabase,
  profileId: string,
): Promise<string | undefined> {
  return (await db.cache.get(keyOf(profileId)))?.value as string | undefined;
}

export async function newHistoryVersion(db: DeviceDatabase, profileId: string): Promise<void> {
  await db.cache.put({ key: keyOf(profileId), value: randomId() });
}
