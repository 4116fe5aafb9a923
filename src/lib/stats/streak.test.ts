import { expect, test } from 'vitest';
import { streaksOf } from './streak';

// The last character is today, and an x is a day with a game.
test.each([
  ['.', 0, 0],
  ['xxx', 3, 3],
  ['xxx.', 3, 3],
  ['xxx..', 3, 3],
  ['xxx...', 0, 3],
  ['xxx.xx', 5, 5],
  ['xxx..x', 1, 3],
  ['x.xxxxx.x', 6, 6],
  ['x.xxxxxx.x', 8, 8],
])('%s is a streak of %i, and %i at its longest', (calendar, current, longest) => {
  const days = new Set([...calendar].flatMap((mark, day) => (mark === 'x' ? day : [])));
  expect(streaksOf(days, calendar.length - 1)).toEqual({ current, longest });
});

test('a game dated tomorrow, before a flight west, still counts', () => {
  expect(streaksOf(new Set([9, 10, 11]), 10).current).toBe(3);
});
