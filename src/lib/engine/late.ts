import { localDay, type GameLog } from './record';

/** The date, as YYYY-MM-DD, whose daily game has this seed. */
export function dayOfSeed(seed: string): string | undefined {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
}

/**
 * Whether a daily game was begun after its day, on the player's own calendar. It follows from the
 * record alone, so neither the way to the deal nor the time of the upload matters.
 */
export function isLate(game: Pick<GameLog, 'seed' | 'startedAt' | 'utcOffset'>): boolean {
  const day = dayOfSeed(game.seed);
  return day !== undefined && day < localDay(game);
}
