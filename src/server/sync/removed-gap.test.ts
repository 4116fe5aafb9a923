import { expect, test } from 'vitest';
import { range, stream } from '../../lib/engine/random';
import { digestOf } from '../../lib/protocol/digest';
import { lacksOnlyRemoved } from './removed-gap';

const kept = ['kept-1', 'kept-2'];
const removedIds = (count: number) => range(1, count).map((n) => `removed-${n}`);

function agrees(removed: string[], onDevice: string[]): boolean {
  return lacksOnlyRemoved(digestOf([...kept, ...removed]), digestOf(onDevice), removed);
}

test('any choice among 12 removed games is recognised, but not a lack of a kept one', () => {
  const random = stream('gap', 'test');
  const removed = removedIds(12);
  for (let trial = 0; trial < 200; trial++) {
    const had = random.shuffle(removed).slice(random.int(1, 12));
    expect(agrees(removed, [...kept, ...had])).toBe(true);
    expect(agrees(removed, [kept[0], ...had])).toBe(false);
  }
});

test('among thousands, having none or one of them is recognised', () => {
  const removed = removedIds(5000);
  expect(agrees(removed, kept)).toBe(true);
  expect(agrees(removed, [...kept, 'removed-4000'])).toBe(true);
  expect(agrees(removed, ['kept-1', 'stranger'])).toBe(false);
});

test('a digest that is no digest is not recognised', () => {
  expect(lacksOnlyRemoved(digestOf(removedIds(2)), 'nonsense', removedIds(2))).toBe(false);
});
