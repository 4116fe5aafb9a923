import { expect, test } from 'vitest';
import { range } from '../../lib/engine/random';
import { sharedReads } from './shared-reads';

test('a thousand callers cost two reads, and none gets one that began before it asked', async () => {
  let reads = 0;
  const read = sharedReads(async () => ++reads);
  const answers = await Promise.all(range(1, 1000).map(() => read('board')));
  expect(answers).toEqual([1, ...Array(999).fill(2)]);
  expect(await read('board')).toBe(3);
});

test('a failed read does not fail those who wait for the next', async () => {
  let reads = 0;
  const read = sharedReads(() => (++reads === 1 ? Promise.reject('down') : Promise.resolve('up')));
  const [first, second] = await Promise.allSettled([read('board'), read('board')]);
  expect([first.status, second.status]).toEqual(['rejected', 'fulfilled']);
});

test('a read is told whom it is for', async () => {
  const read = sharedReads(async (key, callers: string[]) => `${key} for ${callers}`);
  expect(await Promise.all(['Ada', 'Ben', 'Cleo'].map((name) => read('board', name)))).toEqual([
    'board for Ada',
    'board for Ben,Cleo',
    'board for Ben,Cleo',
  ]);
});
