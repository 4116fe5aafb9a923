import fc from 'fast-check';
import { getDotPath, safeParse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { playedRecord } from '../../../../testing/records';
import { Match } from '../../../engine/match';
import { range } from '../../../engine/random';
import { standingOf } from '../../../engine/standing';
import { oldestRulesFor } from '../../../engine/versions';
import { factOfRound } from '../../../stats/round-fact';
import { answerTo, typeset, withAnswer } from '../../shared/rules/problem';
import { raceBot } from './bot';
import { mathRace } from './v1';
import { mathRaceV2 } from './v2';

const SPRINT = { level: 'sprint' };
const RANGES = {
  level: 'ranges',
  operators: ['+', '-', '×', '÷'],
  firstFrom: 2,
  firstTo: 50,
  secondFrom: 2,
  secondTo: 12,
  seconds: 60,
  missing: false,
  negatives: false,
};
const WORK_OUT = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '×': (a, b) => a * b,
  '÷': (a, b) => a / b,
};

function roundsOf(settings, seed, count) {
  const match = new Match(mathRaceV2, settings, seed);
  for (const at of range(1, count)) match.play(answerTo(match.view(0).question), 0, at);
  return match.result(0).rounds;
}

/** A solved round as numbers, read with none of the product's code. */
function partsOf({ subject, expected }) {
  const [left, operator, right, , result = '?'] = subject.split(' ');
  const read = (text) => (text === '?' ? expected : Number(text));
  return { left: read(left), operator, right: read(right), result: read(result) };
}

test.each([
  [{ level: 'easy', seconds: 30, missing: true }, 1],
  [{ ...RANGES, level: 'custom', operators: ['×'], tables: [7] }, 1],
  [SPRINT, 2],
  [RANGES, 2],
])('%j is dealt by version %i', (draft, version) => {
  expect(oldestRulesFor([mathRace, mathRaceV2], draft).version).toBe(version);
});

describe('Sprint', () => {
  test('asks sums of 2 to 100, products of 2–12 by 2–100, and both backwards', () => {
    const asked = roundsOf(SPRINT, 'sprint', 4000).map(partsOf);
    const span = (operator, part) => {
      const numbers = asked.filter((one) => one.operator === operator).map((one) => one[part]);
      return `${Math.min(...numbers)}–${Math.max(...numbers)}`;
    };
    expect([span('+', 'left'), span('+', 'right')]).toEqual(['2–100', '2–100']);
    expect([span('-', 'right'), span('-', 'result')]).toEqual(['2–100', '2–100']);
    expect([span('×', 'left'), span('×', 'right')]).toEqual(['2–12', '2–100']);
    expect([span('÷', 'right'), span('÷', 'result')]).toEqual(['2–12', '2–100']);
    for (const [index, { left, operator, right, result }] of asked.entries()) {
      expect(WORK_OUT[operator](left, right)).toBe(result);
      expect(result).not.toBe(asked[index - 1]?.result);
    }
  });

  test('lasts 120 s, gives ten points an answer, and ranks on its own leaderboard', () => {
    const steady = (view) => ({ input: answerTo(view.question), rest: 10_000 });
    const record = playedRecord(mathRaceV2, SPRINT, 'steady', [steady]);
    expect(record).toMatchObject({ duration: 120_000, result: { score: 120 } });
    expect(record.result.stats.answers).toBe(12);
    expect(standingOf(mathRaceV2, record)).toMatchObject({
      board: 'math-race/sprint',
      unrankedReason: null,
    });
  });

  test.each([
    [333, null],
    [150, 'quick-median'],
  ])('an answer every %i ms is judged %s', (pace, verdict) => {
    for (const n of range(1, 10)) {
      const record = playedRecord(mathRaceV2, SPRINT, `s${n}`, [raceBot(pace, 98)]);
      expect(standingOf(mathRaceV2, record).implausible).toBe(verdict);
    }
  });
});

describe('a race with ranges', () => {
  test('is refused just where an operator has no problem, and else asks only true ones in range', () => {
    const span = fc.tuple(fc.integer({ min: -6, max: 14 }), fc.nat(8));
    const operator = fc.constantFrom('+', '-', '×', '÷');
    fc.assert(
      fc.property(
        span,
        span,
        operator,
        fc.boolean(),
        fc.boolean(),
        (a, b, sign, missing, negatives) => {
          const [firsts, seconds] = [a, b].map(([from, more]) => range(from, from + more));
          const settings = {
            ...RANGES,
            ...{ firstFrom: firsts[0], firstTo: firsts.at(-1), missing, negatives },
            ...{ secondFrom: seconds[0], secondTo: seconds.at(-1), operators: [sign] },
          };
          const fits = (result) => Number.isInteger(result) && (negatives || result >= 0);
          const isPossible =
            [firsts[0], seconds[0]].every(fits) &&
            firsts.some((left) => seconds.some((right) => fits(WORK_OUT[sign](left, right))));
          expect(safeParse(mathRaceV2.settings, settings).success).toBe(isPossible);

          for (const round of isPossible ? roundsOf(settings, 'ranges', 8) : []) {
            const { left, right, result } = partsOf(round);
            const holdsFor = (number) => {
              const parts = partsOf({ ...round, expected: number });
              return WORK_OUT[sign](parts.left, parts.right) === parts.result;
            };
            expect([round.right, fits(result)]).toEqual([true, true]);
            expect([firsts.includes(left), seconds.includes(right)]).toEqual([true, true]);
            expect(range(-150, 500).filter(holdsFor)).toEqual([round.expected]);
          }
        },
      ),
      { seed: 2026, numRuns: 150 },
    );
  });

  test.each([
    [{ firstFrom: 51 }, 'firstTo', 'range-order'],
    [{ secondFrom: -1 }, 'secondFrom', 'needs-negatives'],
    [{ secondFrom: 60, secondTo: 70 }, 'secondFrom', 'no-difference'],
    [{ secondFrom: 0, secondTo: 0 }, 'secondFrom', 'no-division'],
    [{ firstFrom: 13, firstTo: 13 }, 'secondFrom', 'no-division'],
    [{ secondTo: 1e15 }, 'secondTo', 'whole-number?least=-999&most=999'],
    [{ firstTo: null }, 'firstTo', 'whole-number?least=-999&most=999'],
    [{ seconds: 29 }, 'seconds', 'whole-number?least=30&most=300'],
    [{ seconds: 301 }, 'seconds', 'whole-number?least=30&most=300'],
  ])('%j is refused at %s as %s', (change, field, problem) => {
    const { issues } = safeParse(mathRaceV2.settings, { ...RANGES, ...change });
    expect(issues.map((issue) => [getDotPath(issue), issue.message])).toEqual([[field, problem]]);
  });

  test('lasts as long as was chosen, and has a top five but no leaderboard', () => {
    const record = playedRecord(mathRaceV2, { ...RANGES, seconds: 300 }, 's', [raceBot(9000, 90)]);
    expect(record.duration).toBe(300_000);
    expect(standingOf(mathRaceV2, record)).toMatchObject({
      topFive: 'math-race/ranges-+-×÷-2.50.2.12.300',
      board: null,
    });
  });

  test('hides either number, and counts both for the same fact', () => {
    const only = { operators: ['×'], firstFrom: 7, firstTo: 7, secondFrom: 8, secondTo: 8 };
    const rounds = roundsOf({ ...RANGES, ...only, missing: true }, 's', 12);
    expect(new Set(rounds.map(({ subject }) => subject))).toEqual(
      new Set(['? × 8 = 56', '7 × ? = 56']),
    );
    expect(new Set(rounds.map(factOfRound))).toEqual(new Set(['7×8']));
  });
});

test.each([
  ['9 - 4', '9 − 4 = 5'],
  ['-7 × -8', '−7 × (−8) = 56'],
  ['3 - ? = 7', '3 − (−4) = 7'],
  ['? ÷ 4 = -3', '−12 ÷ 4 = −3'],
])('%s is solved as %s', (question, shown) => {
  expect(typeset(withAnswer(question, answerTo(question)))).toBe(shown);
});
