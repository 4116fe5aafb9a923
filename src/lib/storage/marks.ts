import type { Collection } from 'dexie';
import { isRemoved } from '../protocol/marks';
import { keysOf, rowsOf, type DeviceDatabase, type GameKey, type MarkRow } from './database';
import { putGames } from './games';
import { newHistoryVersion } from './history-version';

export function marksOf(db: DeviceDatabase, profileId: string): Promise<MarkRow[]> {
  return rowsOf(db.marks, profileId).toArray();
}

export function unsentMarks(db: DeviceDatabase, profileId: string): Collection<MarkRow, GameKey> {
  return db.marks.where('[profileId+unsent]').equals([profileId, 1]);
}

export async function removedIds(db: DeviceDatabase, profileId: string): Promise<string[]> {
  return (await marksOf(db, profileId)).filter(isRemoved).map(({ id }) => id);
}

/**
 * Stores marks, takes out the games that they remove, and puts back the others where the record is
 * at hand. It can be repeated. Needs a transaction on `gameTables`.
 */
export async function saveMarks(
  db: DeviceDatabase,
  profileId: string,
  marks: MarkRow[],
): Promise<void> {
  const [odd, even] = [marks.filter(isRemoved), marks.filter((mark) => !isRemoved(mark))];
  const leaving = (await db.records.bulkGet(keysOf(profileId, odd))).flatMap((row) => row ?? []);
  const returning = (await db.removed.bulkGet(keysOf(profileId, even))).flatMap((row) => row ?? []);
  await db.marks.bulkPut(marks);
  if (leaving.length + returning.length === 0) return;

  await db.removed.bulkPut(leaving);
  await db.games.bulkDelete(keysOf(profileId, leaving));
  await db.records.bulkDelete(keysOf(profileId, leaving));
  await putGames(
    db,
    profileId,
    returning.map(({ record }) => record),
  );
  await db.removed.bulkDelete(keysOf(profileId, returning));
  await newHistoryVersion(db, profileId);
}
