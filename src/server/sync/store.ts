import type { GameRecord } from '../../lib/engine/record';
import { weightOf } from '../../lib/protocol/digest';
import type { Mark } from '../../lib/protocol/marks';
import type { Decisions } from '../admin/policy';
import type { Database } from '../pocketbase/database';
import { assess, rulesOf, type Assessment } from './assess';

/** A row of `games`. Triggers derive the sequence, the digest, the leaderboards and the counts from it. */
export interface GamesTableRow {
  player: string;
  gameId: string;
  weight: number;
  bytes: number;
  board: string;
  setting: string;
  dealBoard: string;
  freshSeed: string;
  sortKey: number;
  startedAt: number;
  ranked: boolean;
  judged: true;
  /** It was moved here. If that is undone, it has spent no try at its deal. */
  returnable?: boolean;
  // As text, which PocketBase stores without taking it apart.
  measures: string;
  summary: string;
  record: string;
}

export interface Quota {
  mostGames: number;
  mostBytes: number;
}

export function assessedRow(player: string, game: Assessment, decisions: Decisions): GamesTableRow {
  const deal = game.summary?.deal;
  const ranked =
    !!deal && game.key !== null && !game.unranked && decisions.allow(rulesOf(deal), deal);
  return {
    player,
    gameId: game.id,
    weight: weightOf(game.id),
    bytes: Buffer.byteLength(game.json),
    board: ranked ? game.board : '',
    setting: ranked ? game.setting : '',
    dealBoard: game.dealBoard,
    freshSeed: game.freshSeed,
    sortKey: game.key ?? 0,
    startedAt: game.startedAt,
    ranked,
    judged: true,
    measures: JSON.stringify(game.measures),
    summary: JSON.stringify(game.summary),
    record: game.json,
  };
}

/** `record` must have passed `verify`, or come from a room. */
export function rowFor(player: string, record: GameRecord, decisions: Decisions): GamesTableRow {
  return assessedRow(player, assess(record), decisions);
}

/** Holds the id, and the try, of a game that was removed before its record arrived. */
export function rowWithoutRecord(player: string, { id, attempt }: Mark): GamesTableRow {
  return {
    ...{ player, gameId: id, weight: weightOf(id), bytes: 0 },
    ...{ board: '', setting: '', freshSeed: '', sortKey: 0, ranked: false, judged: true },
    ...{ dealBoard: attempt?.dealBoard ?? '', startedAt: attempt?.startedAt ?? 0 },
    ...{ measures: '{}', summary: 'null', record: 'null' },
  };
}

/**
 * Stores the rows and then the marks, in one transaction. It skips a game that its player already
 * has, so it can be repeated, and all games of a player who is deleted or has filled the quota.
 */
export async function storeRows(
  database: Pick<Database, 'use'>,
  rows: GamesTableRow[],
  { marks = [], quota }: { marks?: (Mark & { player: string })[]; quota?: Quota } = {},
): Promise<void> {
  if (rows.length + marks.length === 0) return;
  const upload = { games: JSON.stringify(rows), marks: JSON.stringify(marks), ...quota };
  await database.use((pb) => pb.collection('uploads').create(upload, { fields: 'id' }));
}
