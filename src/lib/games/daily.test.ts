import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { range } from '../engine/random';
import { DAY } from '../stats/days';
import { dailyDeal } from './daily';

// The hash was taken from this module as it is in the release, commit 77c95d5. It never changes.
test('every date of two centuries keeps the game that the release gives it', () => {
  const days = range(Date.parse('2000-01-01') / DAY, Date.parse('2199-12-31') / DAY);
  const deals = days.map((day) => dailyDeal(new Date(day * DAY).toISOString().slice(0, 10)));
  expect(createHash('sha256').update(JSON.stringify(deals)).digest('hex')).toBe(
    'b6845c3d1a0082860af948cdf98984959bb6166934a96cfff5179f38a5156eb4',
  );
});
