import { parse } from 'valibot';
import { expect, test, vi } from 'vitest';
import { sessionOf, testTab } from '../../../testing/host';
import { newLearner } from '../../stats/learn/learner';
import { stageById, STAGES } from '../shared/rules/path';
import { answerTo } from '../shared/rules/problem';
import { drawQuestions } from './draw';
import { game } from './game';
import { cognizanceTwo } from './rules/v2';

test('a stage with enough answers fills the board alone', () => {
  const questions = drawQuestions(stageById('times-7'), 9, 'seed');
  expect(questions).toEqual(Array(9).fill(expect.stringMatching(/^7 × |× 7$/)));
});

test('the pairs that make 10 give one question, and the stage before gives the next', () => {
  const [first, ...others] = drawQuestions(stageById('make-10'), 3, 'seed');
  expect(answerTo(first)).toBe(10);
  expect(others).toEqual(Array(2).fill(expect.stringMatching(/^[12] \+ |\+ [12]$/)));
});

test.each(STAGES)(
  '$id gives twelve questions that the rules take, with twelve answers',
  (stage) => {
    for (const seed of ['a', 'b', 'c']) {
      const settings = { size: 'hard', cards: 'sums', questions: drawQuestions(stage, 12, seed) };
      expect(new Set(settings.questions.map(answerTo)).size).toBe(12);
      expect(parse(cognizanceTwo.settings, settings)).toEqual(settings);
    }
  },
);

test('Play draws from the stage where the player is, and stores the questions in the deal', async () => {
  const tab = await testTab();
  const learner = { ...newLearner(), place: stageById('times-7').index };
  vi.spyOn(tab.repositories, 'loadLearner').mockResolvedValue(learner);
  const host = await tab.open(game);
  await host.play({ size: 'easy', cards: 'sums' });
  expect(sessionOf(host).opening).toMatchObject({
    version: 2,
    settings: { questions: Array(6).fill(expect.stringMatching(/^7 × |× 7$/)) },
  });
});
