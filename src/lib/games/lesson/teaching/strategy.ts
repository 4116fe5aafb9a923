import { solve, type Operator, type Problem } from '../../shared/rules/problem';
import { JUMP_TONES, line, type Picture, type Tone } from './picture';

/** Whether this player knows a fact, so that a strategy may build on it. */
export type Knows = (problem: Problem) => boolean;

/** One line of working. It has the colour of the part of the picture that it counts. */
export interface Step {
  terms: number[];
  operator: Operator;
  result: number;
  tone?: Tone;
}

export type Idea =
  | 'count-on'
  | 'fill-ten'
  | 'fill-hundred'
  | 'double'
  | 'double-parts'
  | 'ten-more'
  | 'near-double'
  | 'make-ten'
  | 'jump-on'
  | 'take-away'
  | 'count-back'
  | 'take-half'
  | 'think-adding'
  | 'back-to-ten'
  | 'jump-back'
  | 'one-row'
  | 'count-in'
  | 'more-rows'
  | 'fewer-rows'
  | 'split-number'
  | 'fours-of-25'
  | 'split-square'
  | 'hundreds'
  | 'times-parts'
  | 'times-round'
  | 'zero'
  | 'share-parts'
  | 'share'
  | 'halve-parts';

/** How to work out one fact. The screen words its idea with its figures. */
export interface Strategy {
  idea: Idea;
  figures: number[];
  /** The last one gives the answer. */
  steps: Step[];
  picture: Picture;
}

export function step(left: number, operator: Operator, right: number, tone?: Tone): Step {
  return { terms: [left, right], operator, result: solve({ left, operator, right }), tone };
}

/** The steps, and then one that adds up their results. */
export function withTotal(...parts: Step[]): Step[] {
  const terms = parts.map(({ result }) => result);
  return [...parts, { terms, operator: '+', result: terms.reduce((sum, term) => sum + term) }];
}

export function tensAndOnes(value: number): [tens: number, ones: number] {
  return [value - (value % 10), value % 10];
}

/** 4725 is 4000, 700 and 25. More parts than three would not fit a picture. */
export function placeParts(value: number): number[] {
  const leading = (rest: number): number => rest - (rest % 10 ** (String(rest).length - 1));
  const first = leading(value);
  const second = leading(value - first);
  return [first, second, value - first - second].filter((part) => part > 0);
}

/** Jumps along a number line, each a step in the colour of its jump. */
export function jumps(
  from: number,
  operator: '+' | '-',
  lengths: number[],
): Pick<Strategy, 'steps' | 'picture'> {
  const steps: Step[] = [];
  for (const length of lengths)
    steps.push(step(steps.at(-1)?.result ?? from, operator, length, JUMP_TONES[steps.length]));
  return { steps, picture: line(from, ...steps.map(({ result }) => result)) };
}
