import { expect, test } from 'vitest';
import { spokenQuestion } from './spoken-question';

test.each([
  ['9 - 4', '9 minus 4'],
  ['3 - -4', '3 minus negative 4'],
  ['7 × ? = 56', '7 times what is 56'],
  ['? ÷ 4 = -3', 'What divided by 4 is negative 3'],
])('%s is read as “%s”', (question, words) => {
  expect(spokenQuestion(question)).toBe(words);
});
