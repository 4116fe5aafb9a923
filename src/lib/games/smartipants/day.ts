import type { GameSummary } from '../../engine/record';
import { formatDecimal, formatDetails } from '../../locales/format';
import { plural, t } from '../../locales/text';
import { MINUTE } from '../../stats/days';
import type { Preferences } from '../../ui/preferences';
import type { NBackSettings } from './rules/variants';

export const GOAL = { initial: 20, least: 1, most: 100 };

type Played = GameSummary<NBackSettings>;

export function isGoal(games: unknown): games is number {
  return Number.isInteger(games) && Number(games) >= GOAL.least && Number(games) <= GOAL.most;
}

export function goalOf(preferences: Preferences): number {
  const chosen = preferences['smartipants.goal'];
  return isGoal(chosen) ? chosen : GOAL.initial;
}

export function finishedGames(games: Played[]): Played[] {
  return games.filter(({ ending }) => ending === 'finished');
}

/** "Game 7 of 20 · 9 min · mean n 3.6", or undefined until a game is finished. */
export function describeDay(today: Played[], preferences: Preferences): string | undefined {
  const games = finishedGames(today);
  const [count, goal] = [games.length, goalOf(preferences)];
  if (count === 0) return undefined;
  const time = games.reduce((sum, { duration }) => sum + duration, 0);
  // The n of a variant is another measure.
  const ns = games.flatMap(({ settings: { mode, n } }) =>
    mode === 'standard' || mode === 'practice' ? n : [],
  );
  const parts = [
    count > goal
      ? plural(count, '{count} game', '{count} games')
      : t('Game {count} of {goal}', { count, goal }),
    t('{minutes} min', { minutes: Math.max(1, Math.round(time / MINUTE)) }),
  ];
  const total = ns.reduce((sum, n) => sum + n, 0);
  if (total > 0) parts.push(t('mean n {mean}', { mean: formatDecimal(total / ns.length) }));
  return formatDetails(parts);
}
