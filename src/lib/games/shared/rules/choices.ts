import type { Random } from '../../../engine/random';
import { solve, type Problem } from './problem';

/** The two gaps between three choices, taken from the smallest up. */
type Gaps = [number, number];

export interface ChoiceLimits {
  least: number;
  most: number;
  /** How often all three choices end in the same digit, in percent. */
  sameLastDigit: number;
}

/** How far off a slip lands: a neighbouring row of the table, or a miscount. */
function slip({ left, operator, right }: Problem, random: Random): number {
  return operator === '×' ? Math.min(left, right) : random.pick([1, 1, 2]);
}

function drawGaps(problem: Problem, limits: ChoiceLimits, random: Random): Gaps {
  const carry = (): number => (solve(problem) > 300 && random.chance(35) ? 100 : 10);
  if (random.chance(limits.sameLastDigit)) return [carry(), carry()];
  const step = slip(problem, random);
  if (random.chance(25)) return [step, step];
  return random.chance(50) ? [carry(), step] : [step, carry()];
}

/**
 * The right answer and two likely mistakes. The answer's rank is drawn apart from the gaps,
 * so the three numbers look the same whichever of them is right.
 */
export function choicesFor(problem: Problem, limits: ChoiceLimits, random: Random): number[] {
  const answer = solve(problem);
  for (const rank of random.shuffle([0, 1, 2])) {
    const shapes: Gaps[] = [0, 1, 2].map(() => drawGaps(problem, limits, random));
    for (const [first, second] of [...shapes, [2, 2], [1, 1]]) {
      const offsets = [0, first, first + second];
      const choices = offsets.map((offset) => answer + offset - offsets[rank]);
      if (choices[0] >= limits.least && choices[2] <= limits.most) return random.shuffle(choices);
    }
  }
  throw new RangeError(`${answer} is outside the limits of its choices`);
}
