import { safeParse } from 'valibot';
import { expect, test } from 'vitest';
import { Match } from '../../../engine/match';
import { answerTo } from '../../shared/rules/problem';
import { stageOf } from '../../shared/ui/time-left';
import { calculete } from './v1';

const custom = { mode: 'custom', level: 'easy', operators: ['+'], rightPoints: 5, wrongPoints: 7 };

function start(settings) {
  const match = new Match(calculete, settings, 'seed');
  const choose = (offset) => (at) => {
    match.advance(at);
    const { choices, question } = match.view(0);
    return match.play((choices.indexOf(answerTo(question)) + offset) % 3, 0, at);
  };
  return { match, right: choose(0), wrong: choose(1), view: () => match.view(0) };
}

test('input is ignored for 250 ms after a right answer and 1,200 ms after a wrong one', () => {
  const { right, wrong, view } = start({ mode: 'classic', level: 'easy' });
  expect([right(1000), right(1249), wrong(1250), right(2449), right(2450)]).toEqual([
    true,
    false,
    true,
    false,
    true,
  ]);
  expect(view()).toMatchObject({ score: 2, deadline: 60_000 });
});

test('a wrong answer 10 ms before the end is one round, and one at the end is none', () => {
  const [early, late] = [0, 1].map(() => start({ mode: 'classic', level: 'easy' }));
  early.wrong(59_990);
  early.match.advance(70_000);
  expect([early.match.at, early.match.result(0).rounds.length]).toEqual([60_000, 1]);
  expect(late.right(60_000)).toBe(false);
});

test('answers never change the later questions', () => {
  const [good, bad] = [0, 1].map(() => start({ mode: 'classic', level: 'hard' }));
  for (const at of [1000, 3000, 5000])
    expect([good.right(at), bad.wrong(at + 7)]).toEqual([true, true]);
  expect(bad.view().question).toBe(good.view().question);
});

test('time bonus adds 2 s, then 1 s after two minutes, and none after four', () => {
  const { right, view } = start({ mode: 'bonus', level: 'easy' });
  expect(view().deadline).toBe(45_000);
  const gains = {};
  for (let at = 1000; at <= 240_000; at += 1000) {
    const before = view().deadline;
    right(at);
    gains[at] = view().deadline - before;
  }
  expect([gains[119_000], gains[120_000], gains[239_000], gains[240_000]]).toEqual([
    2000, 1000, 1000, 0,
  ]);
});

test('in time bonus a wrong answer takes 3 s, and can end the game at once', () => {
  const { match, wrong, view } = start({ mode: 'bonus', level: 'easy' });
  wrong(1000);
  expect(view()).toMatchObject({ deadline: 42_000, score: 0 });
  wrong(40_000);
  expect([match.isOver, match.at]).toEqual([true, 40_000]);
});

test('an untimed custom game ends after its questions, and may score below zero', () => {
  const { match, right, wrong } = start({ ...custom, timed: false, questions: 5 });
  right(100_000);
  for (const at of [200_000, 300_000, 400_000, 500_000]) wrong(at);
  match.advance(600_000);
  expect([match.isOver, match.at, match.result(0).score]).toEqual([true, 501_200, -23]);
});

test('an invalid custom game gets a code for each field', () => {
  const draft = {
    ...custom,
    operators: [],
    timed: true,
    seconds: 9,
    rightSeconds: 31,
    wrongSeconds: null,
  };
  expect(safeParse(calculete.settings, draft).issues.map(({ message }) => message)).toEqual([
    'no-operator',
    'whole-number?least=10&most=600',
    'whole-number?least=0&most=30',
    'whole-number?least=0&most=30',
  ]);
});

test('the timer has four stages', () => {
  expect([20_001, 20_000, 10_001, 10_000, 5001, 4999].map(stageOf)).toEqual([
    'regular',
    'warning',
    'warning',
    'error',
    'error',
    'flashing',
  ]);
});
