import { expect, test, vi } from 'vitest';
import { LimitStore } from './limits';

const MINUTE = 60_000;

test('uses count until their window ends, and a refused one counts for nothing', async () => {
  const limits = new LimitStore();
  const take = (points: number) => limits.take('key', 5, MINUTE, points);
  expect([await take(4), await take(2), await take(1), await take(1)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  await limits.giveBack('key');
  expect([await take(1), await take(1)]).toEqual([true, false]);
  vi.setSystemTime(Date.now() + MINUTE);
  expect(await take(5)).toBe(true);
});

test('a use that is given back after its window is no credit in the next', async () => {
  const limits = new LimitStore();
  await limits.giveBack('key');
  const takes = [1, 2, 3].map(() => limits.take('key', 2, MINUTE));
  expect(await Promise.all(takes)).toEqual([true, true, false]);
});
