import { range, stream } from '../../../engine/random';
import {
  LARGEST_TABLE,
  OPERATORS,
  problemFrom,
  questionOf,
  type Operator,
  type Problem,
} from '../../shared/rules/problem';
import { FITTING_COUNT } from './level';

/** Any more would not be readable in a cell on a small phone. */
const MOST_DIGITS = 3;

/** What the sums of each level must equal, in order of play. After the last, they go round again. */
const TARGETS = [
  ...[10, 7, 12, 8, 6, 9, 16, 20, 4, 18, 11, 24],
  ...[15, 5, 30, 14, 36, 3, 40, 28, 48, 42, 60, 56, 72],
];
/** The level that brings each operator in. */
const FIRST_LEVEL: Record<Operator, number> = { '+': 1, '-': 1, '×': 3, '÷': 5 };

export interface EqualsLevel {
  target: number;
  /** The sum that was dealt to each cell, such as `3 × 4`. */
  sums: string[];
}

export function targetOf(level: number): number {
  return TARGETS[(level - 1) % TARGETS.length];
}

function problemsEqualTo(value: number, operator: Operator): Problem[] {
  if (operator === '+') {
    return range(1, value - 1).map((right) => ({ left: value - right, operator, right }));
  }
  if (operator === '-') return range(1, 9).map((right) => problemFrom(value, operator, right));
  const table = range(2, LARGEST_TABLE);
  if (operator === '÷') {
    return table.includes(value) ? table.map((right) => problemFrom(value, operator, right)) : [];
  }
  const factors = table.filter((right) => table.includes(value / right));
  return factors.map((right) => ({ left: value / right, operator, right }));
}

function sumsEqualTo(value: number, operator: Operator): string[] {
  return problemsEqualTo(value, operator)
    .filter(({ left, right }) => `${left}${right}`.length <= MOST_DIGITS)
    .map(questionOf);
}

/** Products lie further apart than other answers do. */
function nearMisses(target: number, operator: Operator): string[] {
  const reach = operator === '×' ? Math.max(4, Math.round(target / 5)) : 2;
  return range(Math.max(1, target - reach), target + reach)
    .filter((value) => value !== target)
    .flatMap((value) => sumsEqualTo(value, operator));
}

/** The operators take turns, and each fitting sum brings a miss with its sign, so a sign tells nothing. */
export function dealEquals(seed: string, level: number): EqualsLevel {
  const random = stream(seed, 'equals', level);
  const target = targetOf(level);
  const pairs = OPERATORS.filter((operator) => level >= FIRST_LEVEL[operator]).flatMap(
    (operator) => {
      const misses = random.shuffle(nearMisses(target, operator));
      const fitting = random.shuffle(sumsEqualTo(target, operator));
      return fitting.map((sum, turn) => ({ turn, sums: [sum, misses[turn]] }));
    },
  );
  const chosen = pairs.sort((a, b) => a.turn - b.turn).slice(0, FITTING_COUNT);
  return { target, sums: random.shuffle(chosen.flatMap(({ sums }) => sums)) };
}
