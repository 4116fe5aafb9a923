import { expect, test } from 'vitest';
import { spoken } from './spoken';

test.each([
  ['1200 + 34', '1200 plus 34'],
  ['9 - 4', '9 minus 4'],
  ['7 × 8', '7 times 8'],
  ['56 ÷ 7', '56 divided by 7'],
])('%s is read out as %j', (question, words) => {
  expect(spoken(question)).toBe(words);
});
