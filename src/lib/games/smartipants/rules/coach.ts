import type { GameSummary } from '../../../engine/record';
import { LARGEST_N } from './settings';
import { ladderOf, type NBackSettings } from './variants';

const STRUGGLES_IN_A_ROW = 3;

/** Accuracies in percent: `up` or more moves up, and a run of games below `down` moves down. */
export interface Thresholds {
  up: number;
  down: number;
}

export const USUAL_THRESHOLDS: Thresholds = { up: 80, down: 50 };
export const STRICT_THRESHOLDS: Thresholds = { up: 90, down: 75 };

type Played = GameSummary<NBackSettings>;

/** The n to play after `game`. `recent` is newest first, and may or may not hold `game` yet. */
export function nextN(game: Played, recent: Played[], { up, down } = USUAL_THRESHOLDS): number {
  const { n } = game.settings;
  if (game.ending !== 'finished') return n;
  if (game.stats.accuracy >= 10 * up) return Math.min(n + 1, LARGEST_N);

  const earlier = recent.filter(
    ({ id, ending, startedAt, settings }) =>
      id !== game.id &&
      ending === 'finished' &&
      startedAt <= game.startedAt &&
      ladderOf(settings) === ladderOf(game.settings),
  );
  const struggles = [game, ...earlier]
    .slice(0, STRUGGLES_IN_A_ROW)
    .filter(({ settings, stats }) => settings.n === n && stats.accuracy < 10 * down);
  return struggles.length === STRUGGLES_IN_A_ROW ? Math.max(n - 1, 1) : n;
}
