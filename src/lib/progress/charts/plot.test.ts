import { expect, test } from 'vitest';
import { range } from '../../engine/random';
import { CATALOG } from '../../games/catalog';
import { chartsFor } from '../../games/shared/ui/charts';
import { DAY } from '../../stats/days';
import type { Entry } from '../history/history-cache';
import { linesOf, placesOf, ticksFor, timelineOf } from './plot';
import { barsOf, playersBehind, standardSettings, type Counts } from './distribution';

const MONDAY = Date.parse('2024-01-01T08:30Z');

function entry(day: number, score: number, stats = {}): Entry {
  const when = { startedAt: MONDAY + day * DAY, utcOffset: 60, duration: 0 };
  return { id: '', setting: 0, origin: 'fresh', ending: 'finished', score, stats, ...when };
}

test.each([
  [60, 1, 'game', 60, '1 Jan 2024, 09:30'],
  [60, 2, 'day', 60, '1 Jan 2024'],
  [70, 1, 'week', 10, 'Week of 1 Jan 2024'],
  [731, 1, 'month', 24, 'January 2024'],
])('%i days of %i games have a point for each %s', (days, perDay, each, points, label) => {
  const entries = range(0, days * perDay - 1).map((index) => entry(Math.floor(index / perDay), 1));
  const { groups, ...timeline } = timelineOf(entries);
  expect([timeline.each, groups.length, groups[0].label]).toEqual([each, points, label]);
  expect(groups.flatMap((group) => group.entries)).toEqual(entries);
});

test('points stand by their dates, not evenly', () => {
  const placesFor = (...days: number[]) =>
    placesOf(timelineOf(days.map((day) => entry(day, 1))).groups);
  expect(placesFor(0, 10, 990, 1000)).toEqual([0, 0.01, 0.99, 1]);
  expect(placesFor(...Array(61).fill(0), 100, 1000)).toEqual([0, 0.1, 1]);
  expect(placesFor(7)).toEqual([0.5]);
});

test('a cue’s line is the mean of the games that had that cue', () => {
  const groups = [
    {
      label: '',
      entries: [entry(0, 0, { position: 500, audio: 0 }), entry(0, 0, { position: 750 })],
    },
    { label: '', entries: [entry(1, 0, { position: 1000 })] },
  ];
  const lines = linesOf(chartsFor('smartipants').charts[1], groups);
  expect(lines.map(({ series, values }) => [series.label, values])).toEqual([
    ['Position', [62.5, 100]],
    ['Audio', [0, undefined]],
  ]);
});

test('a scale has round steps that enclose every value', () => {
  expect([[0], [3], [27], [100], [-13, 20]].map(ticksFor)).toEqual([
    [0, 1],
    [0, 1, 2, 3],
    [0, 10, 20, 30],
    [0, 25, 50, 75, 100],
    [-20, -10, 0, 10, 20],
  ]);
});

test('a histogram keeps every player, and has room for a score that the server has not seen', () => {
  const counts: Counts = [
    [3, 1],
    [4, 2],
    [40, 5],
  ];
  const bars = barsOf(counts, 90);
  expect(bars.filter(({ players, isOwn }) => players || isOwn)).toEqual([
    { from: 0, to: 4, players: 3, isOwn: false },
    { from: 40, to: 44, players: 5, isOwn: false },
    { from: 90, to: 90, players: 0, isOwn: true },
  ]);
  expect(playersBehind(counts, 4, chartsFor('calculete').measures[0])).toBe(1);
  expect(playersBehind(counts, 4, chartsFor('cognizance').measures[0])).toBe(5);
});

test('every standard setting can be compared, with each n of dual n-back', () => {
  const settings = CATALOG.map((info) => standardSettings(info).map(({ value }) => value));
  const counts = Object.fromEntries(CATALOG.map(({ id }, index) => [id, settings[index].length]));
  expect(counts).toMatchObject({
    calculete: 8,
    numbernauts: 3,
    smartipants: 20,
    'math-race': 4,
    cognizance: 4,
  });
  expect(settings.flat()).toEqual(
    expect.arrayContaining(['calculete/bonus-hard', 'smartipants/colour-audio-fixed-20']),
  );
});
