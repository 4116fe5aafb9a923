import { isLate } from '../engine/late';
import type { Deal } from '../engine/record';
import { dealBoardId, isDealBoard } from '../engine/standing';
import { rulesFor } from '../games/rules';
import { isRemoved } from '../protocol/marks';
import { startingWith, type DeviceDatabase, type GameRow } from './database';
import { recentGames } from './games';
import type { Profile } from './profiles/profile';

const GAMES_SEARCHED_FOR_A_BOARD = 20;

export interface DeviceEntry {
  profile: Profile;
  game: GameRow;
}

export function topFive(db: DeviceDatabase, profileId: string, list: string): Promise<GameRow[]> {
  return db.games
    .where('[profileId+topFive+order+startedAt]')
    .between(...startingWith(profileId, list))
    .limit(5)
    .toArray();
}

function bestOn(
  db: DeviceDatabase,
  profileId: string,
  board: string,
): Promise<GameRow | undefined> {
  return db.games
    .where('[profileId+board+order+startedAt]')
    .between(...startingWith(profileId, board))
    .first();
}

/**
 * The best game on the board that the player used last, since boards do not compare. If `counts`
 * refuses it, the best on another board.
 */
export async function currentBest(
  db: DeviceDatabase,
  profileId: string,
  game: string,
  counts: (row: GameRow) => boolean = () => true,
): Promise<GameRow | undefined> {
  const boardAmong = async (count: number): Promise<string | undefined> =>
    (await recentGames(db, profileId, game, count)).find((row) => row.board)?.board;
  // The last game usually has one, and Home waits for every row that is read.
  const board = (await boardAmong(1)) ?? (await boardAmong(GAMES_SEARCHED_FOR_A_BOARD));
  const best = board ? await bestOn(db, profileId, board) : undefined;
  if (best && counts(best)) return best;
  // Only the top of each board is read, however many games lie under it.
  const topAfter = (from: unknown[]): Promise<GameRow | undefined> =>
    db.games
      .where('[profileId+board+order+startedAt]')
      .between(from, [profileId, `${game}/\uffff`])
      .first();
  let top = await topAfter([profileId, `${game}/`]);
  while (top && !counts(top)) top = await topAfter([profileId, top.board, []]);
  return top;
}

/** A profile's earliest game on a deal's board. One that was removed stays spent. */
export async function firstTry(
  db: DeviceDatabase,
  profileId: string,
  dealBoard: string,
): Promise<GameRow | 'removed' | undefined> {
  const [game, marks] = await Promise.all([
    db.games
      .where('[profileId+dealBoard+startedAt]')
      .between(...startingWith(profileId, dealBoard))
      .first(),
    db.marks.where('[profileId+attempt.dealBoard]').equals([profileId, dealBoard]).toArray(),
  ]);
  const removedAt = marks.filter(isRemoved).flatMap(({ attempt }) => attempt?.startedAt ?? []);
  return Math.min(...removedAt) < (game?.startedAt ?? Infinity) ? 'removed' : game;
}

/** The one game of a profile that counts on a deal's board, even if it was abandoned. */
export async function firstAttempt(
  db: DeviceDatabase,
  profileId: string,
  dealBoard: string,
): Promise<GameRow | undefined> {
  const first = await firstTry(db, profileId, dealBoard);
  return first === 'removed' ? undefined : first;
}

/** The game that counts for a profile at this deal. */
export async function firstAttemptAt(
  db: DeviceDatabase,
  profileId: string,
  deal: Deal,
): Promise<GameRow | undefined> {
  const rules = rulesFor(deal);
  return rules ? firstAttempt(db, profileId, dealBoardId(rules, deal)) : undefined;
}

/** Each profile's game on a board or a deal's board, the best first. A late one is left out. */
export async function deviceBoard(db: DeviceDatabase, board: string): Promise<DeviceEntry[]> {
  const profiles = await db.profiles.toArray();
  const entryOf = isDealBoard(board) ? firstAttempt : bestOn;
  const games = await Promise.all(profiles.map(({ id }) => entryOf(db, id, board)));
  const orderOf = ({ game }: DeviceEntry): number => game.order ?? Number.MAX_SAFE_INTEGER;
  return profiles
    .flatMap((profile, index) =>
      games[index] && !isLate(games[index]) ? [{ profile, game: games[index] }] : [],
    )
    .sort((a, b) => orderOf(a) - orderOf(b) || a.game.startedAt - b.game.startedAt);
}
