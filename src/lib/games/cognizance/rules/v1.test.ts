import { expect, test } from 'vitest';
import { autoplay } from '../../../engine/autoplay';
import { Match } from '../../../engine/match';
import { newLog } from '../../../engine/new-log';
import { range } from '../../../engine/random';
import { memoryBot } from './bot';
import { cognizance } from './v1';

const [FOX, OWL, BEE] = [0, 1, 2];

/** Fox, owl, bee, fox, owl, bee, with these cards turned `pace` apart. */
function turned(cards: number[], pace = 50) {
  const match = new Match(cognizance, { size: 'basic' }, 'deal');
  match.state = { ...match.state, pictures: [FOX, OWL, BEE, FOX, OWL, BEE] };
  cards.forEach((card, index) => match.play(card, 0, (index + 1) * pace));
  return match;
}

test.each([
  ['basic', 3],
  ['easy', 6],
  ['medium', 9],
  ['hard', 12],
] as const)('%s deals %i pairs from all 16 pictures', (size, pairs) => {
  const deals = range(1, 50).map((seed) => cognizance.start({ size }, `seed-${seed}`).pictures);
  for (const pictures of deals) {
    const copies = [...new Set(pictures)].map((one) => pictures.filter((p) => p === one).length);
    expect(copies).toEqual(Array(pairs).fill(2));
  }
  expect(new Set(deals.flat())).toEqual(new Set(range(0, 15)));
});

test('a third card turns a miss back and starts the next try', () => {
  expect(turned([0, 1, 2]).view(0)).toMatchObject({ faceUp: [2], tries: 1 });
});

test('the same card twice is no match and no try', () => {
  const match = turned([0, 0]);
  expect(match.view(0)).toMatchObject({ faceUp: [0], tries: 0 });
  expect(match.inputs).toHaveLength(1);
});

test('a miss turns back after 900 ms, and its cards do nothing until then', () => {
  const match = turned([0, 1]);
  expect(match.play(0, 0, 999)).toBe(false);
  expect(match.view(0).faceUp).toEqual([0, 1]);
  match.advance(1000);
  expect(match.view(0).faceUp).toEqual([]);
});

test('a match stays up and disabled, and the view hides every other picture', () => {
  const match = turned([1, 2, 0, 3]);
  expect([match.play(3, 0, 5000), match.play(6, 0, 5000)]).toEqual([false, false]);
  expect(match.view(0).cards.map(({ picture }) => picture)).toEqual([
    FOX,
    null,
    null,
    FOX,
    null,
    null,
  ]);
});

test('the last pair stops the clock', () => {
  const match = turned([0, 3, 1, 4, 2, 5], 1000);
  match.advance(60_000);
  expect(match.isOver).toBe(true);
  expect(match.result(0)).toMatchObject({ score: 3, stats: { timeMs: 6000, pairs: 3 } });
});

test.each([
  ['two new cards', [0, 1], 0],
  ['a new card, then a new card whose twin was seen', [0, 1, 2, 3], 0],
  ['a card whose twin was seen, then another', [0, 1, 3, 2], 1],
  ['a new card, then one known not to match', [0, 1, 2, 0], 1],
  ['the same miss again', [0, 1, 0, 1], 1],
])('avoidable misses: %s', (_, cards, avoidable) => {
  expect(turned(cards, 1000).result(0).stats.avoidableMisses).toBe(avoidable);
});

test('fewest tries rank first, then time, and an unfinished game not at all', () => {
  const log = newLog(
    { game: 'cognizance', version: 1, settings: { size: 'basic' as const }, seed: 'a' },
    'fresh',
  );
  const keyOf = (cards: number[], pace: number) =>
    cognizance.sortKey(turned(cards, pace).record(log));
  const flawless = [0, 3, 1, 4, 2, 5];
  expect(keyOf(flawless, 1000)).toBeGreaterThan(Number(keyOf(flawless, 1001)));
  expect(keyOf(flawless, 290_000)).toBeGreaterThan(Number(keyOf([1, 2, ...flawless], 1)));
  expect(keyOf([0, 3], 1000)).toBeNull();
});

test.each([
  ['easy', 9.16],
  ['hard', 18.85],
] as const)('a perfect memory on %s averages %f tries, with no avoidable miss', (size, mean) => {
  const results = range(1, 2000).map((seed) =>
    autoplay(cognizance, { settings: { size }, seed: `seed-${seed}` }, [memoryBot(500)]).result(0),
  );
  expect(results.reduce((sum, { score }) => sum + score, 0) / 2000).toBeCloseTo(mean, 1);
  expect(results.filter(({ stats }) => stats.avoidableMisses > 0)).toEqual([]);
});
