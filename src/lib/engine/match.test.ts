import { expect, test } from 'vitest';
import { cognizance } from '../games/cognizance/rules/v1';
import { numbernauts } from '../games/numbernauts/rules/v1';
import { Match } from './match';
import { lazyShuffle, range, stream } from './random';
import { localDay } from './record';

test('any game ends after 30 minutes', () => {
  const match = new Match(cognizance, { size: 'basic' }, 'long');
  expect(match.play(0, 0, 1_799_999)).toBe(true);
  expect(match.play(1, 0, 1_800_000)).toBe(false);
  expect([match.isOver, match.at]).toEqual([true, 1_800_000]);
});

test('any game ends after 10,000 inputs', () => {
  const match = new Match(numbernauts, { mode: 'classic' }, 'busy');
  for (const step of range(0, 10_050)) match.play(step % 2 ? 'left' : 'right', 0, step * 130);
  expect([match.isOver, match.inputs.length, match.at]).toEqual([true, 10_000, 9999 * 130]);
});

test.each([1, 2, 5, 64, 1000])('a lazy shuffle of %i gives each number once', (size) => {
  const all = range(0, size - 1);
  expect(all.map(lazyShuffle('seed', 'pool', size)).sort((a, b) => a - b)).toEqual(all);
});

test('the first draw of neighbouring streams is even', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const index of range(1, 12_000)) counts[stream('seed', 'die', index).int(0, 5)]++;
  expect(Math.min(...counts)).toBeGreaterThan(1850);
  expect(Math.max(...counts)).toBeLessThan(2150);
});

test('a game at 19:43 in UTC−6 counts for that local day', () => {
  expect(localDay({ startedAt: Date.parse('2026-03-10T01:43Z'), utcOffset: -360 })).toBe(
    '2026-03-09',
  );
});
