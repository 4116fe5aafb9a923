import { expect, test } from 'vitest';
import { range } from '../../../engine/random';
import { CRITERIA, subjectOf, type Criterion } from './criteria';
import { drawCells } from './level';

/** Every number that fits a criterion's name, built by multiplying, where the rules divide. */
function fittingSet(name: string) {
  const of = Number(/\d+/.exec(name)?.[0]);
  const all = range(0, 400);
  if (name.startsWith('Multiples')) return new Set(all.map((times) => times * of));
  if (name.startsWith('Factors')) return new Set(all.filter((a) => all.some((b) => a * b === of)));
  if (name.startsWith('Squares')) return new Set(all.map((side) => side * side));
  const products = new Set(range(2, 20).flatMap((a) => range(2, 200).map((b) => a * b)));
  return new Set(range(2, 400).filter((number) => !products.has(number)));
}

const named = (name: string) => CRITERIA.find((one) => subjectOf(one) === name) as Criterion;

test.each(CRITERIA.map(subjectOf))(
  '%s: exactly 15 of 30 fit, and repeat only if they must',
  (name) => {
    const criterion = named(name);
    const fitting = fittingSet(name);
    const available = range(0, 400).filter((number) => fitting.has(number)).length;
    for (const seed of range(1, 25)) {
      const cells = drawCells(criterion, `seed-${seed}`, seed);
      const right = cells.filter((number) => fitting.has(number));
      const wrong = cells.filter((number) => !fitting.has(number));
      expect([right.length, wrong.length, new Set(wrong).size]).toEqual([15, 15, 15]);
      expect(new Set(right).size).toBe(Math.min(15, available));
      expect(cells.filter((number) => number < 0 || number > 400)).toEqual([]);
      if (criterion.kind === 'factors') {
        expect(wrong.filter((number) => number < criterion.of).length).toBeGreaterThanOrEqual(7);
      }
    }
  },
);

test('there are 38 criteria, with every table, starting on small numbers', () => {
  const names = CRITERIA.map(subjectOf);
  expect(new Set(names).size).toBe(38);
  expect(names).toEqual(expect.arrayContaining(range(2, 12).map((of) => `Multiples of ${of}`)));
  expect(names).toContain('Factors of 400');
  expect(Math.max(...drawCells(CRITERIA[0], 'seed', 1))).toBeLessThanOrEqual(36);
});
