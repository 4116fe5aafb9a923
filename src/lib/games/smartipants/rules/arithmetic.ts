import { range, stream } from '../../../engine/random';
import type { Ms, Result, Round } from '../../../engine/record';
import { OPERATORS, solve, type Operator } from '../../shared/rules/problem';
import type { State } from './rounds';
import type { Stimuli, Trial } from './sequence';
import { STANDARD_ROUNDS } from './settings';

export const LARGEST_ANSWER = 99;

export function drawNumbers(n: number, operators: Operator[], seed: string): Trial[] {
  return range(0, n + STANDARD_ROUNDS - 1).map((round) => {
    const random = stream(seed, 'number', round);
    const number = random.int(1, 9);
    if (round < n) return { back: null, stimuli: { number } };
    return { back: n, stimuli: { number, operator: OPERATORS.indexOf(random.pick(operators)) } };
  });
}

/** Minus takes the smaller number from the larger, so no answer is negative. */
export function combine(earlier: Stimuli, { number = 0, operator = 0 }: Stimuli): number {
  const problem = { left: earlier.number ?? 0, operator: OPERATORS[operator], right: number };
  return Math.abs(solve(problem));
}

/** Its subject is no sum: a number that was forgotten must not count against a fact of the tables. */
export function judgeAnswer({ trials, round, n, onsetAt }: State, given: number, at: Ms): Round {
  const expected = combine(trials[round - n].stimuli, trials[round].stimuli);
  return { at, took: at - onsetAt, right: given === expected, subject: 'number', expected, given };
}

export function arithmeticResult({ n, rounds }: State): Result {
  const score = rounds.filter(({ right }) => right).length;
  const accuracy = rounds.length === 0 ? 0 : Math.floor((1000 * score) / rounds.length);
  return { score, stats: { n, accuracy }, rounds };
}
