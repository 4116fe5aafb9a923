import { expect, test } from 'vitest';
import { factId } from '../../games/shared/rules/fact-id';
import { STAGES } from '../../games/shared/rules/path';
import { questionOf } from '../../games/shared/rules/problem';
import { drawWorksheet } from './worksheet';

test('a fact that comes twice is asked both ways, unless it has only one', () => {
  const questions = drawWorksheet(['7×8', '13-5', '7×8'], 4, 'seed').map(questionOf);
  expect(questions.sort()).toEqual(['13 - 5', '13 - 5', '7 × 8', '8 × 7']);
});

test('every stage fills a sheet evenly with its own facts, never the same twice running', () => {
  for (const { id, facts } of STAGES) {
    const asked = drawWorksheet(facts, 60, id).map(factId);
    const times = facts.map((fact) => asked.filter((each) => each === fact).length);
    expect(times.reduce((sum, count) => sum + count)).toBe(60);
    expect(Math.max(...times) - Math.min(...times)).toBeLessThanOrEqual(1);
    expect(asked.filter((fact, index) => fact === asked[index - 1])).toEqual([]);
  }
});

test('one fact fills a sheet, and none gives an empty one', () => {
  expect(drawWorksheet(['56÷7'], 2, 'seed').map(questionOf)).toEqual(['56 ÷ 7', '56 ÷ 7']);
  expect(drawWorksheet([], 20, 'seed')).toEqual([]);
});
