import type { Result, Round } from '../../../engine/record';
import type { Track } from './cues';

/** Accuracy is kept in thousandths, since results hold whole numbers only. */
export const PASSING_ACCURACY = 800;

export interface Counts {
  points: number;
  hits: number;
  misses: number;
  falseAlarms: number;
  accuracy: number;
  /** The mean over hits, or 0 with none. */
  reactionMs: number;
}

/** In a round of this game, `expected` and `given` are 1 for a match and a press, or else 0. */
export function countsOf(rounds: Round[]): Counts {
  const hits = rounds.filter((round) => round.right && round.given);
  const misses = rounds.filter((round) => !round.right && round.expected).length;
  const falseAlarms = rounds.filter((round) => !round.right && round.given).length;
  const chances = hits.length + misses + falseAlarms;
  const reactionTotal = hits.reduce((sum, round) => sum + round.took, 0);
  return {
    points: rounds.length - misses - falseAlarms,
    hits: hits.length,
    misses,
    falseAlarms,
    accuracy: chances === 0 ? 0 : Math.floor((1000 * hits.length) / chances),
    reactionMs: hits.length === 0 ? 0 : Math.round(reactionTotal / hits.length),
  };
}

/** Its stats are `n`, `accuracy`, and an accuracy under the name of each track. */
export function resultOf(n: number, tracks: Track[], rounds: Round[]): Result {
  const { points, accuracy } = countsOf(rounds);
  const stats: Result['stats'] = { n, accuracy };
  for (const track of tracks) {
    stats[track] = countsOf(rounds.filter((round) => round.subject === track)).accuracy;
  }
  return { score: points, stats, rounds };
}

/** A passed game ranks by its n, above every game that was not. Null unless all `due` rounds were played. */
export function sortKeyOf(n: number, { rounds, stats }: Result, due: number): number | null {
  if (rounds.length < due) return null;
  return stats.accuracy >= PASSING_ACCURACY ? n * 10_000 + stats.accuracy : stats.accuracy;
}
