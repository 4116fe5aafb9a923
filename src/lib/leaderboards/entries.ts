import type { Deal, Outcome } from '../engine/record';
import type { ScoreText } from '../games/game';
import type { Leaderboard } from '../protocol/leaderboards';
import type { Repositories } from '../storage/device-storage';
import { shownName } from '../storage/profiles/profile';

export interface RankedRow {
  key: string;
  rank: number;
  name: string;
  avatar?: string;
  /** A word beside the name. */
  note?: string;
  isOwn: boolean;
}

export type RowScore = Pick<ScoreText, 'value' | 'unit'>;

/** One row of a leaderboard, on this device or for everyone. */
export interface Entry extends RankedRow, Outcome {
  /** Enough to play the same game. */
  deal: Deal;
}

export async function deviceEntries(
  { listProfiles, deviceBoard }: Repositories,
  leaderboard: string,
  ownId: string,
): Promise<Entry[]> {
  const profiles = await listProfiles();
  const ranked = (await deviceBoard(leaderboard)).filter(({ game }) => game.order !== undefined);
  return ranked.map(({ profile, game: row }, index) => {
    const { score, stats, game, version, settings, seed } = row;
    const { id, avatar } = profile;
    const name = shownName(profile, profiles);
    const deal = { game, version, settings, seed };
    return { key: id, rank: index + 1, name, avatar, isOwn: id === ownId, score, stats, deal };
  });
}

/** The top rows, and after them the player's own if it is further down. */
export function publicEntries({ rows, own }: Leaderboard): Entry[] {
  const all = !own || rows.some(({ entry }) => entry === own.entry) ? rows : [...rows, own];
  return all.map(({ entry, ...row }) => ({ ...row, key: entry, isOwn: entry === own?.entry }));
}

/** Whether players are left out above this row. The ranks that a tie skips leave nobody out. */
export function followsGap(rows: Pick<RankedRow, 'rank'>[], index: number): boolean {
  return index > 0 && rows[index].rank > Math.max(rows[index - 1].rank, index) + 1;
}
