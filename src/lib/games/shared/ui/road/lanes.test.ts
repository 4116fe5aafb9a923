import { expect, test } from 'vitest';
import { range } from '../../../../engine/random';
import { lanesFor, shareOfRoad } from './lanes';

test('a few racers keep their lanes, and equal scores share a place', () => {
  const lanes = lanesFor([{ score: 10 }, { score: 30 }, { score: 30 }, { score: 0 }], 4);
  expect(lanes.map(({ place }) => place)).toEqual([3, 1, 1, 4]);
});

test.each([
  [1, [1, 2, 3, 4]],
  [3, [1, 2, 3, 4]],
  [20, [1, 19, 20, 21]],
  [40, [1, 38, 39, 40]],
])('in place %i of 40, the lanes show places %j', (yours, places) => {
  const racers = range(1, 40).map((score) => ({ score }));
  expect(lanesFor(racers, 4, racers[40 - yours]).map(({ place }) => place)).toEqual(places);
});

test('the leader reaches the finish line as the time runs out, whatever the score', () => {
  expect([shareOfRoad(0, 0, 60), shareOfRoad(90, 90, 30), shareOfRoad(0, 0, 0)]).toEqual([
    0, 0.5, 0,
  ]);
  expect([shareOfRoad(30, 30, 0), shareOfRoad(200, 400, 0)]).toEqual([1, 0.5]);
});
