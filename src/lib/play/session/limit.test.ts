import { expect, test } from 'vitest';
import { limitReached, limitWarning } from './limit';

test('the last minute and the last 300 moves are announced', () => {
  expect(limitWarning(1_739_999, 9699)).toBeNull();
  expect(limitWarning(1_740_000, 0)).toBe('Last minute! A game ends after 30 minutes.');
  expect(limitWarning(0, 9700)).toBe('Last moves! A game ends after 10,000 moves.');
});

test('a game that ran out of moves says so', () => {
  const after = (count) => limitReached({ duration: 5000, inputs: Array(count) })?.heading;
  expect([after(9999), after(10_000)]).toEqual([undefined, 'No moves left']);
});
