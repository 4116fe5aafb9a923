import type { GameSummary, Ms, Round } from '../../../engine/record';
import { median } from '../../shared/rules/tally';
import { POINTS } from '../rules/race';

const RACES_REMEMBERED = 3;
/** The player's usual pace weighs as much as this long of the race in hand. */
const USUAL_WEIGHT: Ms = 30_000;
/** A first race starts from a guess of one answer in this time, which soon counts for little. */
const FIRST_GUESS: Ms = 6000;

export interface Pace {
  /** Of the player's pace. */
  share: number;
  /** How long it takes to notice an answer, so that the cars do not all move with the player's. */
  lag: Ms;
}

/** The score at `at` of a computer that keeps to the player's pace. It never falls. */
export function pacedScore(
  { share, lag }: Pace,
  at: Ms,
  rounds: Round[],
  earlier: Pick<GameSummary, 'score' | 'duration'>[],
): number {
  const usual = earlier.slice(0, RACES_REMEMBERED);
  const weight = usual.length > 0 ? USUAL_WEIGHT : FIRST_GUESS;
  const usualPoints = median(usual.map(({ score, duration }) => (score * weight) / duration));
  const seen = Math.max(0, at - lag);
  const solved = rounds.filter((round) => round.right && round.at <= seen).length;
  const perMs = (Math.max(POINTS, usualPoints) + solved * POINTS) / (weight + seen);
  return POINTS * Math.floor((share * perMs * at) / POINTS);
}
