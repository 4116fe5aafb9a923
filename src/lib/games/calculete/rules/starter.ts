import { range, stream, type Random } from '../../../engine/random';
import {
  problemFrom,
  solve,
  swapped,
  type Operator,
  type Problem,
} from '../../shared/rules/problem';
import type { Question } from '../../shared/rules/quiz';

export const STARTER_OPERATORS = ['+', '-'] as const;

const LARGEST = 20;
/** A game opens with this many questions that can be counted on ten fingers. */
const WARM_UP = 6;

/** One digit is added or taken away. 3 + 4 and 4 + 3 are one problem. */
function problemsWith(operator: Operator): Problem[] {
  return range(1, 9).flatMap((second) =>
    range(operator === '+' ? second : 1, LARGEST - second).map((first) =>
      problemFrom(first, operator, second),
    ),
  );
}

/** The wrong choices are miscounts by one or two. The answer's rank is drawn apart from the gaps. */
function choicesAround(answer: number, random: Random): number[] {
  const gaps = random.shuffle([1, random.pick([1, 1, 2])]);
  const offsets = [0, gaps[0], gaps[0] + gaps[1]];
  const candidates = random
    .shuffle(offsets)
    .map((own) => offsets.map((offset) => answer + offset - own));
  const [choices] = candidates.filter(([least, , most]) => least >= 0 && most <= LARGEST);
  return random.shuffle(choices);
}

/** No question comes twice until every other has been asked. */
export function starterQuestion(
  seed: string,
  operators: readonly Operator[],
  index: number,
): Question {
  const all = operators.flatMap(problemsWith);
  const shuffled = stream(seed, 'starter', Math.floor(index / all.length)).shuffle(all);
  const small = shuffled.filter((problem) => Math.max(problem.left, solve(problem)) <= 10);
  const drawn = [...new Set([...small.slice(0, WARM_UP), ...shuffled])][index % all.length];
  const random = stream(seed, 'question', index);
  const problem = random.chance(50) ? swapped(drawn) : drawn;
  return { problem, choices: choicesAround(solve(problem), random) };
}
