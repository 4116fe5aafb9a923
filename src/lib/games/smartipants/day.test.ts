import { expect, test } from 'vitest';
import { DEFAULT_PREFERENCES } from '../../ui/preferences';
import { describeDay } from './day';

const game = (n, mode = 'standard', ending = 'finished') => ({
  settings: { mode, n },
  ending,
  duration: 77_000,
});
const withGoal = (goal) => ({ ...DEFAULT_PREFERENCES, 'smartipants.goal': goal });
const SEVEN = [3, 3, 4, 3, 4, 4, 4].map((n) => game(n));

test('a day is its finished games, their minutes and their mean n', () => {
  const games = [game(9, 'standard', 'abandoned'), game(9, 'standard', 'stopped'), ...SEVEN];
  expect(describeDay(games, DEFAULT_PREFERENCES)).toBe('Game 7 of 20 · 9 min · mean n 3.6');
  expect(describeDay(games.slice(0, 2), DEFAULT_PREFERENCES)).toBeUndefined();
});

test('a variant counts as a game, but not towards the mean n', () => {
  const variant = game(12, 'self-paced');
  expect(describeDay([variant, game(2)], withGoal(5))).toBe('Game 2 of 5 · 3 min · mean n 2.0');
  expect(describeDay([variant], withGoal(5))).toBe('Game 1 of 5 · 1 min');
});

test('past the goal, games are only counted', () => {
  expect(describeDay(SEVEN, withGoal(7))).toMatch(/^Game 7 of 7 ·/);
  expect(describeDay(SEVEN, withGoal(6))).toMatch(/^7 games ·/);
});

test.each([0, 101, 2.5, '5', null])('a stored goal of %j gives way to 20', (goal) => {
  expect(describeDay(SEVEN, withGoal(goal))).toMatch(/^Game 7 of 20 ·/);
});
