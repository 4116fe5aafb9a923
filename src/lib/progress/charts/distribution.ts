import { range } from '../../engine/random';
import { topFiveId } from '../../engine/standing';
import type { GameInfo } from '../../games/game';
import { latestRules } from '../../games/rules';
import { chartsFor, type Measure } from '../../games/shared/ui/charts';
import type { Outcome } from '../../engine/record';
import { sentenceCase } from '../../locales/sentence-case';
import type { Option } from '../filter';
import type { Setting } from '../history/history-cache';

const MOST_BARS = 21;
const BAR_WIDTHS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** How many players have each value, by rising value. */
export type Counts = [value: number, players: number][];

export interface Bar {
  from: number;
  to: number;
  players: number;
  isOwn: boolean;
}

/** The settings of a game that have distributions. On a ladder, those that `latest` is among. */
export function standardSettings(info: GameInfo, latest?: Setting): Option[] {
  const { ladder } = chartsFor(info.id);
  const rules = latestRules(info.id);
  if (!ladder || !rules)
    return info.boards.map(({ id, label }) => ({ value: `${info.id}/${id}`, label }));
  return ladder.steps(latest?.settings).map((settings) => ({
    value: topFiveId(rules, { settings }),
    label: sentenceCase(info.describe(settings)),
  }));
}

/** A game's figures, as the server counts them. */
export function measuresOf(game: string, outcome: Outcome): Partial<Record<string, number>> {
  return latestRules(game)?.measures?.(outcome) ?? { score: outcome.score };
}

/** Bars of one width that cover everyone, and the player too. */
export function barsOf(counts: Counts, own?: number): Bar[] {
  const values = [...counts.map(([value]) => value), ...(own === undefined ? [] : [own])];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const barCount = (width: number): number =>
    Math.floor(most / width) - Math.floor(least / width) + 1;
  const width =
    BAR_WIDTHS.find((candidate) => barCount(candidate) <= MOST_BARS) ??
    Math.ceil((most - least) / (MOST_BARS - 2));
  return range(Math.floor(least / width), Math.floor(most / width)).map((index) => {
    const [from, to] = [index * width, Math.min(most, (index + 1) * width - 1)];
    const isWithin = (value: number): boolean => value >= from && value <= to;
    const players = counts.reduce((sum, [value, count]) => sum + (isWithin(value) ? count : 0), 0);
    return { from, to, players, isOwn: own !== undefined && isWithin(own) };
  });
}

/** How many players did worse. */
export function playersBehind(counts: Counts, own: number, { lowerIsBetter }: Measure): number {
  const behind = counts.filter(([value]) => (lowerIsBetter ? value > own : value < own));
  return behind.reduce((sum, [, players]) => sum + players, 0);
}
