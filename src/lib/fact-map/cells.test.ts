import { expect, test } from 'vitest';
import { factsOfPart, PARTS, STAGES } from '../games/shared/rules/path';
import { equationOf, stageSign } from './fact-text';
import { gridOf } from './cells';

test.each(PARTS)('the map of %s holds every fact of that part, and no other', (part) => {
  const facts = gridOf(part).rows.flatMap((cells) => cells.map(({ fact }) => fact));
  expect(new Set(facts)).toEqual(new Set(factsOfPart(part)));
});

test.each([
  ['adding', '15', '7 + 8 = 15'],
  ['taking-away', '15', '15 − 7 = 8'],
  ['times', '56', '7 × 8 = 56'],
  ['sharing', '56', '56 ÷ 7 = 8'],
] as const)('row 7 and column 8 of %s show %s, for %s', (part, text, equation) => {
  const { edge, rows } = gridOf(part);
  const cell = rows[edge.indexOf(7)][edge.indexOf(8)];
  expect([cell.text, equationOf(cell.problem)]).toEqual([text, equation]);
});

test('the sum on a planet is one of its own stage', () => {
  const strangers = STAGES.filter((stage) => {
    const [, left, sign, right] = /^(\d+)(\D)(\d+)$/.exec(stageSign(stage)) ?? [];
    const names = [`${left}${sign}${right}`.replace('−', '-'), `${right}${sign}${left}`];
    return sign && !names.some((name) => stage.facts.includes(name));
  });
  expect(strangers.map(({ id }) => id)).toEqual([]);
});
