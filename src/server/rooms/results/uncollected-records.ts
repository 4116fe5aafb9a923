// The games and results of those who were not there to be handed them.
import { createHash } from 'node:crypto';
import type PocketBase from 'pocketbase';
import type { GameRecord } from '../../../lib/engine/record';
import type { RoomResult } from '../../../lib/protocol/rooms-result';
import { list, literal, write, type Write } from '../../pocketbase/queries';
import type { HeldResult, SeatResult } from '../messages';

/** Two tabs of one profile share a key, and can each take a seat. One more row is the result. */
const MOST_ROWS = 41;
const HELD_FOR = 7 * 86_400_000;

interface HeldRow {
  record: GameRecord | null;
  result: HeldResult | null;
}

/** A key takes seats back, so it is never stored. */
export function holderOf(match: string, key: string): string {
  return createHash('sha256').update(`${match}/${key}`).digest('hex');
}

/** The database skips what it already holds, so this can be repeated. */
export function holdGames(pb: PocketBase, results: SeatResult[], heldAt: number): Promise<void> {
  const writes = results.flatMap(({ id, holder, record, result }): Write[] => {
    if (!holder) return [];
    const body = { entry: record?.id ?? id, holder, heldAt, record, result };
    return [{ method: 'POST', collection: 'held_games', body }];
  });
  return write(pb, writes);
}

/** A result is held once for all who were in the room, with its match as its holder. */
export async function heldFor(
  pb: PocketBase,
  match: string,
  key: string,
): Promise<{ games: GameRecord[]; result?: RoomResult }> {
  const holder = holderOf(match, key);
  const isOurs = `holder = ${literal(holder)} || holder = ${literal(match)}`;
  const filter = `(${isOurs}) && heldAt > ${Date.now() - HELD_FOR}`;
  const rows = await list<HeldRow>(pb, 'held_games', MOST_ROWS, { filter });
  return {
    games: rows.flatMap(({ record }) => record ?? []),
    result: rows.find(({ result }) => result?.holders.includes(holder))?.result?.shown,
  };
}
