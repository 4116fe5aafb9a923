import { safeParse } from 'valibot';
import { expect, test } from 'vitest';
import { rulesFor } from '../games/rules';
import { describeInputProblem } from './input-problems';

const nBack = { mode: 'standard', cues: ['audio'], n: 2, variable: false, roundMs: 3000 };

test.each([
  ['smartipants', { ...nBack, n: 21 }, 'Choose a whole number from 1 to 20.'],
  ['smartipants', { ...nBack, roundMs: 1200 }, 'Choose a time in steps of 500 ms.'],
  ['smartipants', { ...nBack, cues: [] }, 'Choose at least one cue.'],
  ['math-race', { level: 'wild' }, 'Choose easy, medium or hard.'],
  ['math-race', { level: 'custom', operators: [], tables: [2] }, 'Choose at least one operator.'],
  ['math-race', { level: 'custom', operators: ['+'], tables: [] }, 'Choose at least one table.'],
  ['cognizance', { size: 'vast' }, 'Choose basic, easy, medium or hard.'],
])('%s refuses %j in a sentence', (game, settings, sentence) => {
  const { issues } = safeParse(rulesFor({ game, version: 1 }).settings, settings);
  expect(describeInputProblem(issues[0].message)).toBe(sentence);
});
