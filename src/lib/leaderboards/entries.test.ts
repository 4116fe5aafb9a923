import { expect, test } from 'vitest';
import { followsGap } from './entries';

test.each([
  { ranks: [1, 2, 3], gapsBefore: [] },
  { ranks: [1, 1, 3], gapsBefore: [] },
  { ranks: [1, 2, 2, 2, 5, 5, 7], gapsBefore: [] },
  { ranks: [1, 2, 4], gapsBefore: [4] },
  { ranks: [1, 1, 4], gapsBefore: [4] },
])('the ranks $ranks have a gap before $gapsBefore', ({ ranks, gapsBefore }) => {
  const rows = ranks.map((rank) => ({ rank }));
  expect(ranks.filter((_rank, index) => followsGap(rows, index))).toEqual(gapsBefore);
});
