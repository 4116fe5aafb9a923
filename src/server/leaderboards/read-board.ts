import type PocketBase from 'pocketbase';
import { LEADERBOARD_LENGTH, type LeaderboardRow } from '../../lib/protocol/leaderboards';
import { list, literal } from '../pocketbase/queries';
import type { PublicSummary } from '../sync/assess';

/** PocketBase limits the length of a filter. */
const PLAYERS_IN_A_FILTER = 100;

interface StoredRow {
  player: string;
  game: string;
  name: string;
  avatar: string;
  summary: PublicSummary;
  loginStamp: string;
}

type RankedRow = StoredRow & { rank: number; players: number };

export interface Board {
  players: number;
  rows: LeaderboardRow[];
  /** By player, for the top of the board and for those of its readers who are on it. */
  entries: Map<string, { row: LeaderboardRow; loginStamp: string }>;
}

function publicRow({ game, name, avatar, summary }: StoredRow, rank: number): LeaderboardRow {
  return { entry: game, rank, name, avatar, ...summary };
}

async function rankedRows(pb: PocketBase, id: string, players: string[]): Promise<RankedRow[]> {
  const rows: RankedRow[] = [];
  for (let start = 0; start < players.length; start += PLAYERS_IN_A_FILTER) {
    const some = players.slice(start, start + PLAYERS_IN_A_FILTER);
    const wanted = some.map((player) => `player=${literal(player)}`).join('||');
    const filter = `board = ${literal(id)} && (${wanted})`;
    rows.push(...(await list<RankedRow>(pb, 'ranked_rows', some.length, { filter })));
  }
  return rows;
}

/** `pb` is the superuser, since PocketBase makes anyone else's empty lists wait up to 500 ms. */
export async function readBoard(pb: PocketBase, id: string, readers: string[]): Promise<Board> {
  const top = await list<StoredRow>(pb, 'board_rows', LEADERBOARD_LENGTH, {
    filter: `board = ${literal(id)}`,
    sort: '-sortKey,startedAt,player',
  });
  const rows = top.map((row, index) => publicRow(row, index + 1));
  const entries: Board['entries'] = new Map(
    top.map(({ player, loginStamp }, index) => [player, { row: rows[index], loginStamp }]),
  );
  if (top.length < LEADERBOARD_LENGTH) return { players: top.length, rows, entries };

  // Any ranked row tells how many players there are, so the leader's is always among them.
  const below = new Set(readers.filter((player) => !entries.has(player)));
  const ranked = await rankedRows(pb, id, [top[0].player, ...below]);
  for (const row of ranked.filter(({ player }) => below.has(player))) {
    entries.set(row.player, { row: publicRow(row, row.rank), loginStamp: row.loginStamp });
  }
  return { players: ranked.at(0)?.players ?? top.length, rows, entries };
}
