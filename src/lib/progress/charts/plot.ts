import type { Chart, Series } from '../../games/shared/ui/charts';
import { firstWeekday } from '../../locales/region';
import { t } from '../../locales/text';
import { dayNumber, monthStart, weekStart, type Day } from '../../stats/days';
import { dateName, monthName, whenPlayed } from '../dates';
import type { Entry } from '../history/history-cache';

const MOST_POINTS = 60;

interface Period {
  name: 'day' | 'week' | 'month';
  startOf(day: Day): Day;
  label(start: Day): string;
}

const PERIODS: Period[] = [
  { name: 'day', startOf: (day) => day, label: dateName },
  {
    name: 'week',
    get startOf() {
      const first = firstWeekday();
      return (day: Day) => weekStart(day, first);
    },
    label: (day) => t('Week of {date}', { date: dateName(day) }),
  },
  { name: 'month', startOf: (day) => monthStart(day), label: monthName },
];

/** The games behind one point of a chart. */
export interface Group {
  label: string;
  entries: Entry[];
}

export interface Timeline {
  /** What a point stands for. */
  each: Period['name'] | 'game';
  groups: Group[];
}

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A point for each game, or with many games for the shortest period that keeps a chart readable. */
export function timelineOf(entries: Entry[]): Timeline {
  if (entries.length <= MOST_POINTS) {
    return {
      each: 'game',
      groups: entries.map((entry) => ({ label: whenPlayed(entry), entries: [entry] })),
    };
  }
  const byDay = groupBy(entries, dayNumber);
  const days = [...byDay.keys()].sort((a, b) => a - b);
  const period =
    PERIODS.find(({ startOf }) => new Set(days.map(startOf)).size <= MOST_POINTS) ??
    PERIODS[PERIODS.length - 1];
  const groups = [...groupBy(days, period.startOf)].map(([start, within]) => ({
    label: period.label(start),
    entries: within.flatMap((day) => byDay.get(day) ?? []),
  }));
  return { each: period.name, groups };
}

/** Where each group stands between the first, at 0, and the last, at 1, by when its games were played. */
export function placesOf(groups: Group[]): number[] {
  const times = groups.map(
    ({ entries }) => entries.reduce((sum, { startedAt }) => sum + startedAt, 0) / entries.length,
  );
  const [first, last] = [Math.min(...times), Math.max(...times)];
  return times.map((time) => (first === last ? 0.5 : (time - first) / (last - first)));
}

export interface Line {
  series: Series;
  /** For each group its mean, or undefined where it has no such figure. */
  values: (number | undefined)[];
}

function meanOf(entries: Entry[], { of }: Series): number | undefined {
  const values = entries.map(of).filter((value) => value !== undefined);
  const total = values.reduce((sum, value) => sum + value, 0);
  return values.length > 0 ? Math.round((10 * total) / values.length) / 10 : undefined;
}

/** The lines that have anything to show. */
export function linesOf({ series }: Chart, groups: Group[]): Line[] {
  return series
    .map((one) => ({ series: one, values: groups.map(({ entries }) => meanOf(entries, one)) }))
    .filter(({ values }) => values.some((value) => value !== undefined));
}

/** Evenly spaced round numbers that enclose `values` and zero. */
export function ticksFor(values: number[]): number[] {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = Math.max(1, (most - least) / 4);
  const size = 10 ** Math.floor(Math.log10(rough));
  const steps = [1, 2, 2.5, 5, 10].map((factor) => factor * size).filter(Number.isInteger);
  const step = steps.find((candidate) => candidate >= rough) ?? rough;
  const first = Math.floor(least / step);
  return Array.from(
    { length: Math.ceil(most / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
}
