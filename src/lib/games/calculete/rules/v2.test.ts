import { getDotPath, safeParse } from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../../../engine/random';
import { oldestRulesFor } from '../../../engine/versions';
import { FIRST_DRAFT } from '../ui/draft';
import { starterQuestion } from './starter';
import { calculete } from './v1';
import { calculeteTwo } from './v2';

function deal(seed, count, operators = ['+', '-']) {
  return range(0, count - 1).map((index) => {
    const { problem, choices } = starterQuestion(seed, operators, index);
    const { left, operator, right } = problem;
    return { ...problem, choices, answer: operator === '+' ? left + right : left - right };
  });
}

const games = range(1, 400).map((game) => deal(`game${game}`, 25));
const questions = games.flat();
const extremes = (numbers) => [Math.min(...numbers), Math.max(...numbers)];

test('Starter adds and takes away within 20, with one right choice of three', () => {
  expect(new Set(questions.map(({ operator }) => operator))).toEqual(new Set(['+', '-']));
  expect(extremes(questions.map(({ answer }) => answer))).toEqual([1, 20]);
  expect(extremes(questions.flatMap(({ left, right }) => [left, right]))).toEqual([1, 20]);
  expect(extremes(questions.flatMap(({ choices }) => choices))).toEqual([0, 20]);
  const isFair = ({ choices, answer }) => new Set(choices).size === 3 && choices.includes(answer);
  expect(questions.filter((question) => !isFair(question))).toEqual([]);
});

test('the first six questions stay within ten', () => {
  const openings = games.flatMap((game) => game.slice(0, 6));
  expect(extremes(openings.flatMap(({ left, answer }) => [left, answer]))).toEqual([1, 10]);
});

test('no sum comes twice, in either order, until all 99 have been asked', () => {
  const sums = deal('seed', 100, ['+']).map(({ left, right }) => [left, right].sort().join());
  expect([new Set(sums.slice(0, 99)).size, new Set(sums).size]).toEqual([99, 99]);
});

test.each([0, 1, 2])('always picking place %i, or that rank by size, wins at most 38%', (place) => {
  const winRate = (pick) =>
    questions.filter(({ choices, answer }) => pick(choices) === answer).length / questions.length;
  expect(winRate((choices) => choices[place])).toBeLessThanOrEqual(0.38);
  expect(winRate((choices) => choices.toSorted((a, b) => a - b)[place])).toBeLessThanOrEqual(0.38);
});

test.each([
  [{ level: 'easy' }, 1, 'classic-easy'],
  [{ mode: 'custom', level: 'hard' }, 1, null],
  [{ level: 'starter' }, 2, 'classic-starter'],
  [{ mode: 'bonus', level: 'starter' }, 2, 'bonus-starter'],
])('%j is played under version %i, on the board %s', (fields, version, board) => {
  const draft = { ...FIRST_DRAFT, ...fields };
  const rules = oldestRulesFor([calculete, calculeteTwo], draft);
  expect([rules.version, rules.category(draft).board]).toEqual([version, board]);
});

test('a custom Starter game drops × and ÷, and needs a sign of its own', () => {
  const read = (fields) =>
    safeParse(calculeteTwo.settings, { ...FIRST_DRAFT, mode: 'custom', ...fields });
  const problems = (fields) => read(fields).issues.map((each) => [getDotPath(each), each.message]);
  expect(read({ level: 'starter' }).output.operators).toEqual(['+', '-']);
  expect(problems({ level: 'starter', operators: ['×'] })).toEqual([['operators', 'no-operator']]);
  expect(problems({ level: 'silly' })).toEqual([['level', 'unknown-level']]);
});
