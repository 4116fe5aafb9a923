import { expect, test } from 'vitest';
import { coalesce } from './coalesce';

test('calls during a run share one more run, and a later call starts its own', async () => {
  let runs = 0;
  const run = coalesce(async () => ++runs);
  const calls = [run(), run(), run()];
  expect(runs).toBe(1);
  expect(await Promise.all(calls)).toEqual([1, 2, 2]);
  expect(await run()).toBe(3);
});

test('a failed run rejects for its own callers only', async () => {
  let runs = 0;
  const run = coalesce(async () => (++runs === 1 ? Promise.reject(new Error('first')) : runs));
  const [first, second] = [run(), run()];
  await expect(first).rejects.toThrow('first');
  expect(await second).toBe(2);
});
