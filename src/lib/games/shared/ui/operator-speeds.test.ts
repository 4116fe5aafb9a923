import { expect, test } from 'vitest';
import { operatorSpeeds } from './operator-speeds';

test('each operator gets the median time of its right answers', () => {
  const rounds = [
    ['7 × 8', 900, false],
    ['7 × 8', 3000, true],
    ['6 × ? = 42', 2000, true],
    ['-2 × 9', 9000, true],
    ['-3 + -4', 1200, true],
    ['56 ÷ 7', 5000, false],
  ].map(([subject, took, right]) => ({ subject, took, right }));
  expect(operatorSpeeds(rounds)).toEqual([
    { operator: '+', took: 1200, answers: 1 },
    { operator: '×', took: 3000, answers: 3 },
  ]);
});
