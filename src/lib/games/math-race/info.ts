import picture from 'virtual:picture/racing-car';
import { formatDetails, formatList } from '../../locales/format';
import { formatNumber, notated, plural, t } from '../../locales/text';
import { LARGEST_TABLE, typeset } from '../shared/rules/problem';
import { levelName, levelPhrase } from '../shared/ui/levels';
import type { GameInfo } from '../game';
import type { RangeSettings } from './rules/ranges';
import type { LongRaceSettings } from './rules/v3';

function describeRanges(settings: RangeSettings): string {
  const span = (from: number, to: number): string =>
    t('{first} to {last}', { first: typeset(formatNumber(from)), last: typeset(formatNumber(to)) });
  const numbers = t('{first} and {second} ({signs})', {
    first: span(settings.firstFrom, settings.firstTo),
    second: span(settings.secondFrom, settings.secondTo),
    signs: notated(typeset(settings.operators.join(' '))),
  });
  return formatList(
    [
      numbers,
      t('{seconds} s', { seconds: settings.seconds }),
      ...(settings.missing ? [t('missing numbers')] : []),
      ...(settings.negatives ? [t('negative numbers')] : []),
    ],
    'unit',
  );
}

function describeProblems(settings: LongRaceSettings): string {
  if (settings.level === 'facts') return t('chosen facts');
  if (settings.level === 'sprint') return t('sprint');
  if (settings.level === 'ranges') return describeRanges(settings);
  if (settings.level !== 'custom') return levelPhrase(settings.level);
  const count = settings.tables.length;
  const tables =
    count === LARGEST_TABLE
      ? t('{first} to {last}', { first: 1, last: LARGEST_TABLE })
      : formatList(settings.tables.map(formatNumber), 'unit');
  const signs = notated(typeset(settings.operators.join(' ')));
  return plural(count, 'table {tables} ({signs})', 'tables {tables} ({signs})', { tables, signs });
}

function describe(settings: LongRaceSettings): string {
  const problems = describeProblems(settings);
  if (!('minutes' in settings) || !settings.minutes) return problems;
  const length = plural(settings.minutes, '{count} minute', '{count} minutes');
  return formatList([problems, length], 'unit');
}

export const info: GameInfo<LongRaceSettings> = {
  id: 'math-race',
  get title() {
    return t('Math Race');
  },
  get tagline() {
    return t('Type it before they do');
  },
  picture,
  colour: '#ff9466',
  position: 4,
  get boards() {
    const levels = (['medium', 'easy', 'hard'] as const).map((id) => ({
      id,
      label: levelName(id),
    }));
    return [...levels, { id: 'sprint', label: t('Sprint') }];
  },
  describe,
  format({ score, stats }) {
    const count = 'answers' in stats && plural(stats.answers, '{count} answer', '{count} answers');
    const withCount = (points: string): string => (count ? formatDetails([points, count]) : points);
    return {
      value: formatNumber(score),
      unit: withCount(plural(score, 'point', 'points')),
      text: withCount(plural(score, '{count} point', '{count} points')),
    };
  },
};
