import type { Ms, Round } from '../../../engine/record';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export const OPERATORS = ['+', '-', '×', '÷'] as const;
export type Level = (typeof LEVELS)[number];
export type Operator = (typeof OPERATORS)[number];

export const LARGEST_TABLE = 12;

export interface Problem {
  left: number;
  operator: Operator;
  right: number;
  /** The operand that is asked for, where it is not the result. */
  missing?: 'left' | 'right';
}

const QUESTION = /^(-?\d+|\?) ([-+×÷]) (-?\d+|\?)(?: = (-?\d+))?$/;
const INVERSES = { '+': '-', '-': '+', '×': '÷', '÷': '×' } as const;

export function solve({ left, operator, right }: Problem): number {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  return operator === '×' ? left * right : left / right;
}

/** For − and ÷, `first` is the answer: building them backwards keeps it whole and positive. */
export function problemFrom(first: number, operator: Operator, second: number): Problem {
  const left = operator === '-' ? first + second : operator === '÷' ? first * second : first;
  return { left, operator, right: second };
}

export function swapped(problem: Problem): Problem {
  const commutes = problem.operator === '+' || problem.operator === '×';
  return commutes ? { ...problem, left: problem.right, right: problem.left } : problem;
}

/** `7 × 8`, or `7 × ? = 56`. */
export function questionOf(problem: Problem): string {
  const { left, operator, right, missing } = problem;
  const sum = `${missing === 'left' ? '?' : left} ${operator} ${missing === 'right' ? '?' : right}`;
  return missing ? `${sum} = ${solve(problem)}` : sum;
}

/** The problem that `questionOf` words like this, if the text is a question at all. */
export function problemIn(question: string): Problem | undefined {
  const parts = QUESTION.exec(question);
  if (!parts) return undefined;
  const operator = parts[2] as Operator;
  const [left, right, result] = [parts[1], parts[3], parts[4]].map(Number);
  const inverse = INVERSES[operator];
  if (parts[1] === '?') {
    const hidden = solve({ left: result, operator: inverse, right });
    return { left: hidden, operator, right, missing: 'left' };
  }
  if (parts[3] !== '?') return { left, operator, right };
  const hidden =
    operator === '+' || operator === '×'
      ? solve({ left: result, operator: inverse, right: left })
      : solve({ left, operator, right: result });
  return { left, operator, right: hidden, missing: 'right' };
}

export function answerOf(problem: Problem): number {
  // Adding 0 turns the −0 of `0 × -3` into the 0 that JSON keeps.
  return (problem.missing ? problem[problem.missing] : solve(problem)) + 0;
}

export function answerTo(question: string): number {
  const problem = problemIn(question);
  return problem ? answerOf(problem) : NaN;
}

/** The whole sum: `7 × 8 = 56`. */
export function withAnswer(question: string, answer: number | null): string {
  return /[?▢]/.test(question) ? question.replace(/[?▢]/, `${answer}`) : `${question} = ${answer}`;
}

/** Records and the race protocol use the hyphen. A screen shows the minus sign, and `3 − (−4)`. */
export function typeset(text: string | number): string {
  return String(text)
    .replace(/([-+×÷] )(-\d+)/, '$1($2)')
    .replaceAll('-', '−');
}

/** The entry of the addition or times table behind a problem, smaller number first. */
export function factOf(problem: Problem): Pick<Round, 'fact'> {
  const { left, operator, right } = problem;
  const first = operator === '-' || operator === '÷' ? solve(problem) : left;
  const [low, high] = [Math.min(first, right), Math.max(first, right)];
  const sign = operator === '+' || operator === '-' ? '+' : '×';
  const inTable = Number.isInteger(first) && low >= 1 && high <= LARGEST_TABLE;
  return inTable ? { fact: `${low}${sign}${high}` } : {};
}

export function roundOf(problem: Problem, given: number | null, askedAt: Ms, at: Ms): Round {
  const expected = answerOf(problem);
  return {
    at,
    took: at - askedAt,
    right: given === expected,
    subject: questionOf(problem),
    expected,
    given,
    ...factOf(problem),
  };
}
