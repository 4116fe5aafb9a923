import type { GameSummary } from '../../../engine/record';
import { HIGHEST_FIRST_LEVEL, runOf, type NumbernautsSettings, type RunMode } from '../rules/v2';

export type LevelsReached = Partial<Record<RunMode, number>>;

/** The highest level that these games came to, in each mode. */
export function levelsReached(games: Pick<GameSummary, 'settings' | 'stats'>[]): LevelsReached {
  const reached: LevelsReached = {};
  for (const { settings, stats } of games) {
    const run = runOf(settings as NumbernautsSettings);
    if (run && stats.level > (reached[run] ?? 1)) {
      reached[run] = Math.min(stats.level, HIGHEST_FIRST_LEVEL);
    }
  }
  return reached;
}
