import type { GameRecord } from '../engine/record';
import type { DeviceDatabase, GameKey } from './database';

const RECORDS_AT_ONCE = 200;

/** Reads in batches, so that a long history is never in memory at once. */
export async function eachRecord(
  db: DeviceDatabase,
  keys: GameKey[],
  visit: (record: GameRecord) => void,
): Promise<void> {
  for (let from = 0; from < keys.length; from += RECORDS_AT_ONCE) {
    const rows = await db.records.bulkGet(keys.slice(from, from + RECORDS_AT_ONCE));
    for (const row of rows) if (row) visit(row.record);
  }
}
