import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { autoplay } from '../../../engine/autoplay';
import { Match } from '../../../engine/match';
import { range } from '../../../engine/random';
import { standingOf } from '../../../engine/standing';
import { playedRecord } from '../../../../testing/records';
import { answerTo } from '../../shared/rules/problem';
import { raceBot } from './bot';
import { mathRace } from './v1';
import type { RaceSettings } from './settings';

function race(settings: RaceSettings = { level: 'medium' }, seed = 'race') {
  const match = new Match(mathRace, settings, seed);
  const answer = () => answerTo(match.view(0).question);
  return {
    match,
    answer,
    right: (at: number) => match.play(answer(), 0, at),
    wrong: (at: number) => match.play(answer() + 1, 0, at),
    skip: (at: number) => match.play('skip', 0, at),
  };
}

/** The first 100 problems of each of 30 races. */
function problemsOf(settings: RaceSettings) {
  return range(1, 30).map((seed) => {
    const { match, right } = race(settings, `seed-${seed}`);
    return range(1, 100).map((at) => {
      const [, a, sign, b] = /^(\d+) ([-+×]) (\d+)$/.exec(match.view(0).question) ?? [];
      const [left, other] = [Number(a), Number(b)];
      const answer = sign === '+' ? left + other : sign === '-' ? left - other : left * other;
      right(at);
      const [low, high] = [Math.min(left, other), Math.max(left, other)];
      return { sign, low, high, answer, whole: Math.max(high, answer) };
    });
  });
}

const span = (numbers: number[]) => [Math.min(...numbers), Math.max(...numbers)];

describe('problems', () => {
  test.each([
    { level: 'easy', sums: [2, 20], low: [2, 5], high: [2, 5] },
    { level: 'medium', sums: [6, 100], low: [2, 12], high: [2, 12] },
    { level: 'hard', sums: [200, 999], low: [3, 9], high: [12, 99] },
  ] as const)('$level keeps to its sums and tables', ({ level, sums, low, high }) => {
    const problems = problemsOf({ level }).flat();
    const products = problems.filter(({ sign }) => sign === '×');
    const [least, most] = span(problems.filter(({ sign }) => sign !== '×').map((p) => p.whole));
    expect(new Set(problems.map(({ sign }) => sign))).toEqual(new Set(['+', '-', '×']));
    expect(problems.filter(({ answer }) => !(answer >= 0))).toEqual([]);
    expect(least).toBeGreaterThanOrEqual(sums[0]);
    expect(most).toBe(sums[1]);
    expect(span(products.map((product) => product.low))).toEqual(low);
    expect(span(products.map((product) => product.high))).toEqual(high);
  });

  test('a custom race has only its operators and tables', () => {
    const problems = problemsOf({ level: 'custom', operators: ['×'], tables: [7] }).flat();
    expect(new Set(problems.map(({ sign }) => sign))).toEqual(new Set(['×']));
    expect(new Set(problems.map(({ answer }) => answer))).toEqual(
      new Set([7, 14, 21, 28, 35, 42, 49, 56, 63, 70, 77, 84]),
    );
  });

  test.each<RaceSettings>([
    { level: 'easy' },
    { level: 'custom', operators: ['-'], tables: [1] },
    { level: 'custom', operators: ['+', '-', '×'], tables: [1, 2] },
  ])('two in a row never share an answer: %j', (settings) => {
    const repeats = problemsOf(settings).flatMap((problems) =>
      problems.filter(({ answer }, index) => answer === problems[index - 1]?.answer),
    );
    expect(repeats).toEqual([]);
  });

  test('everyone gets the same ones, whatever their pace, mistakes and skips', () => {
    const [quick, clumsy] = [race(), race()];
    for (const turn of range(0, 9)) {
      quick.right(turn);
      clumsy.wrong(turn * 5000);
      if (turn % 2) clumsy.right(turn * 5000);
      else clumsy.skip(turn * 5000);
      clumsy.match.advance(turn * 5000 + 3000);
      expect(clumsy.match.view(0).question).toBe(quick.match.view(0).question);
    }
  });

  test('a custom race needs an operator and a table', () => {
    const { issues } = v.safeParse(mathRace.settings, {
      level: 'custom',
      operators: [],
      tables: [],
    });
    expect(issues?.map(({ message }) => message)).toEqual(['no-operator', 'no-table']);
  });
});

describe('answers', () => {
  test('a right answer sent twice gives 10 points, and the next problem works', () => {
    const { match, answer, right } = race();
    const first = answer();
    match.play(first, 0, 1000);
    match.play(first, 0, 1001);
    expect(match.view(0)).toMatchObject({ score: 10, index: 1 });
    right(1002);
    expect(match.view(0)).toMatchObject({ score: 20, index: 2 });
  });

  test('a wrong answer keeps the problem, and after three it takes one answer a second', () => {
    const { match, right, wrong } = race();
    expect([wrong(100), wrong(101), wrong(102)]).toEqual([true, true, true]);
    expect(match.view(0)).toMatchObject({ score: 0, index: 0, mistakes: 3 });
    expect([right(1101), wrong(1102), right(2101), right(2102)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
    expect([wrong(2103), right(2104)]).toEqual([true, true]);
  });

  test('Skip gives the next problem after 3 s, and takes nothing meanwhile', () => {
    const { match, right, skip } = race();
    expect([skip(500), skip(600), right(3499)]).toEqual([true, false, false]);
    match.advance(3500);
    expect(match.view(0)).toMatchObject({ index: 1, score: 0, skipping: false });
  });

  test('an answer at 60 s does not count, and a wrong one 10 ms before is one round', () => {
    const { match, right, wrong } = race();
    expect([wrong(59_990), right(60_000)]).toEqual([true, false]);
    expect(match.isOver).toBe(true);
    expect(match.result(0).rounds).toHaveLength(1);
  });

  test('a late skip does not lengthen the race', () => {
    const { match, skip } = race();
    skip(59_000);
    match.advance(70_000);
    expect(match.at).toBe(60_000);
  });
});

describe('ranking', () => {
  const standing = (settings: RaceSettings, pace: number, pauses: number[] = []) =>
    standingOf(mathRace, playedRecord(mathRace, settings, 'a', [raceBot(pace, 100)], { pauses }));

  test('a plain race enters the board of its level', () => {
    expect(standing({ level: 'hard' }, 3000)).toMatchObject({
      board: 'math-race/hard',
      unrankedReason: null,
    });
  });

  test('a paused, a custom and an inhumanly quick race stay off Everyone', () => {
    expect(standing({ level: 'easy' }, 3000, [5000]).unrankedReason).toBe('paused');
    expect(standing({ level: 'custom', operators: ['+'], tables: [3] }, 3000).board).toBeNull();
    expect(standing({ level: 'easy' }, 200).unrankedReason).toBe('quick-median');
  });
});

test('a computer racer thinks before its first answer, and keeps its pace', () => {
  const match = autoplay(mathRace, { settings: { level: 'easy' }, seed: 'a' }, [
    raceBot(5000, 100),
  ]);
  expect(match.inputs[0][0]).toBeGreaterThanOrEqual(3500);
  expect(match.result(0).score).toBeGreaterThanOrEqual(100);
  expect(match.result(0).score).toBeLessThanOrEqual(130);
});
