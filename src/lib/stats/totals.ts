import type { GameRecord, Ms } from '../engine/record';
import { dayNumber, type Day } from './days';

type Played = Pick<GameRecord, 'startedAt' | 'utcOffset' | 'duration' | 'ending'>;

export interface Totals {
  games: number;
  played: Ms;
  /** How many games on each day that has any. */
  days: Map<Day, number>;
}

/** A game that was left counts in no figure. */
export function totalsOf(games: Played[]): Totals {
  const totals: Totals = { games: 0, played: 0, days: new Map() };
  for (const game of games) {
    if (game.ending === 'abandoned') continue;
    const day = dayNumber(game);
    totals.games += 1;
    totals.played += game.duration;
    totals.days.set(day, (totals.days.get(day) ?? 0) + 1);
  }
  return totals;
}
