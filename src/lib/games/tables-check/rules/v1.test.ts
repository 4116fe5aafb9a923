import { expect, test } from 'vitest';
import { Match } from '../../../engine/match';
import { answerTo } from '../../shared/rules/problem';
import { tablesCheck } from './v1';

/** At its first real question, which appears at 30 s. */
function afterPractice() {
  const match = new Match(tablesCheck, {}, 'check');
  match.play('start', 0, 27_000);
  match.advance(30_000);
  return match;
}

test('the practice counts for nothing, and the check waits for Start', () => {
  const match = new Match(tablesCheck, {}, 'check');
  match.play(answerTo(match.view(0).question), 0, 1000);
  match.play('enter', 0, 1200);
  match.advance(120_000);
  expect(match.view(0)).toMatchObject({ step: 'waiting', question: null, number: 1 });
  expect(match.result(0)).toMatchObject({ score: 0, rounds: [] });
});

test('what stands in the field after 6 s is the answer, and the next question comes 3 s later', () => {
  const match = afterPractice();
  match.play(answerTo(match.view(0).question), 0, 35_999);
  match.advance(38_999);
  expect(match.view(0)).toMatchObject({ step: 'resting', question: null, number: 2 });
  expect(match.result(0)).toMatchObject({ score: 1, rounds: [{ right: true, took: 6000 }] });
  match.advance(39_000);
  expect(match.view(0)).toMatchObject({ step: 'asking', until: 45_000, typed: null });
});

test('Enter sends nothing from an empty field, and an erased answer is no answer', () => {
  const match = afterPractice();
  expect(match.play('enter', 0, 30_500)).toBe(false);
  match.play(answerTo(match.view(0).question), 0, 31_000);
  match.play('clear', 0, 32_000);
  match.advance(252_000);
  expect(match.isOver).toBe(true);
  expect(match.result(0).rounds.map(({ given }) => given)).toEqual(Array(25).fill(null));
});
