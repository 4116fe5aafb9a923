import { outrunsReaction, type Implausibility } from '../../../engine/plausibility';
import type { GameRecord, Ms, Result, Round } from '../../../engine/record';

const QUICKEST_MEDIAN: Ms = 300;
const QUICKEST_ANSWER: Ms = 200;

export function median(values: number[]): number {
  if (values.length === 0) return 0;
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return Math.floor((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2);
}

function longestStreak(rounds: Round[]): number {
  let [longest, current] = [0, 0];
  for (const round of rounds) {
    current = round.right ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return longest;
}

export function tally(score: number, rounds: Round[]): Result {
  const answered = rounds.filter((round) => round.given !== null);
  const right = answered.filter((round) => round.right).length;
  const stats = {
    right,
    wrong: answered.length - right,
    medianMs: median(answered.map((round) => round.took)),
    streak: longestStreak(rounds),
  };
  return { score, stats, rounds };
}

export function implausibleSpeed({ result: { stats, rounds } }: GameRecord): Implausibility | null {
  if (stats.right + stats.wrong > 0 && stats.medianMs < QUICKEST_MEDIAN) return 'quick-median';
  const solved = rounds.filter((round) => round.right);
  return outrunsReaction(solved, QUICKEST_ANSWER) ? 'too-fast' : null;
}
