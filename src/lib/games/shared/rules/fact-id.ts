import { solve, swapped, type Operator, type Problem } from './problem';

/** `3+4`, `13-5`, `7×8` or `56÷7`. A sum or a product has its smaller number first. */
export type FactId = string;

export const FACT_ID = /^(\d{1,5})([-+×÷])(\d{1,5})$/;
/** Stands for the missing number in a question. */
export const GAP = '▢';
export const LARGEST_ANSWER = 999_999;

export function factId(problem: Problem): FactId {
  const { left, operator, right } = problem.left > problem.right ? swapped(problem) : problem;
  return `${left}${operator}${right}`;
}

export function problemOfFact(fact: FactId): Problem {
  const [left, operator, right] = fact.split(/([-+×÷])/);
  return { left: Number(left), operator: operator as Operator, right: Number(right) };
}

/** Whether its answer is a whole number that can be typed. */
export function isTeachable(fact: FactId): boolean {
  const answer = FACT_ID.test(fact) ? solve(problemOfFact(fact)) : NaN;
  return Number.isInteger(answer) && answer >= 0 && answer <= LARGEST_ANSWER;
}
