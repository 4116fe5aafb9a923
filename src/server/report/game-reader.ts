// Reads a player's games in the order in which they were played, a few at a time.
import type { GameRecord } from '../../lib/engine/record';
import { isRivalRecord } from '../../lib/engine/rival-record';
import { byTime } from '../../lib/stats/learn/evidence';
import type { Database } from '../pocketbase/database';
import { list, literal } from '../pocketbase/queries';
import { filtersFor } from '../sync/stored-games';

const TIMES_IN_A_PAGE = 1000;
const GAMES_IN_A_PAGE = 40;
const PAGE_BYTES = 1_000_000;

export interface GameTime {
  id: string;
  at: number;
  bytes: number;
}

type TimeRow = { gameId: string; seq: number; startedAt: number; bytes: number };

/** The games after one sequence number and up to another, without those that are removed. */
export async function gameTimes(
  database: Database,
  player: string,
  after: number,
  upTo: number,
): Promise<GameTime[]> {
  const times: GameTime[] = [];
  for (let cursor = after; cursor < upTo;) {
    const filter = `player = ${literal(player)} && seq > ${cursor} && seq <= ${upTo}`;
    const rows = await database.use((pb) =>
      list<TimeRow>(pb, 'game_times', TIMES_IN_A_PAGE, { filter, sort: 'seq' }),
    );
    times.push(
      ...rows.map(({ gameId, startedAt, bytes }) => ({ id: gameId, at: startedAt, bytes })),
    );
    cursor = rows.at(TIMES_IN_A_PAGE - 1)?.seq ?? upTo;
  }
  return times.sort(byTime);
}

/** No record of a page was played before one of an earlier page. */
export async function* recordPages(
  database: Database,
  player: string,
  times: GameTime[],
): AsyncGenerator<GameRecord[]> {
  for (let next = 0; next < times.length;) {
    const ids: string[] = [];
    for (
      let bytes = 0;
      next < times.length && ids.length < GAMES_IN_A_PAGE && bytes < PAGE_BYTES;
      next++
    ) {
      ids.push(times[next].id);
      bytes += times[next].bytes;
    }
    const records: GameRecord[] = [];
    for (const filter of filtersFor(player, ids)) {
      const rows = await database.use((pb) =>
        list<{ record: GameRecord }>(pb, 'games', ids.length, { filter, fields: 'record' }),
      );
      records.push(...rows.map(({ record }) => record));
    }
    yield records.filter((record) => !isRivalRecord(record));
  }
}
