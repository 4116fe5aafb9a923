import { lazyShuffle, stream } from '../../../engine/random';
import { choicesFor, type ChoiceLimits } from '../../shared/rules/choices';
import { problemFrom, swapped, type Level, type Operator } from '../../shared/rules/problem';
import type { Question } from '../../shared/rules/quiz';

type Span = [least: number, most: number];

/** Every pair in two spans that passes `allows` is one question; see `problemFrom`. */
interface Pool {
  first: Span;
  second: Span;
  allows?: (first: number, second: number) => boolean;
}

const hardProducts: Pool = {
  first: [31, 249],
  second: [6, 19],
  allows: (a, b) => b !== 10 && (b < 10 ? a > 100 : a < 100),
};

// Where both numbers could trade places, only one order is in the pool, so 8 × 7 repeats 7 × 8.
const POOLS: Record<Level, Record<Operator, Pool>> = {
  easy: {
    '+': { first: [5, 89], second: [2, 49], allows: (a, b) => a >= b && within(a + b, 10, 100) },
    '-': { first: [10, 89], second: [2, 49], allows: (a, b) => a + b <= 100 },
    '×': { first: [4, 12], second: [2, 10], allows: (a, b) => a >= b && within(a * b, 10, 100) },
    '÷': { first: [10, 50], second: [2, 9], allows: (a, b) => a * b <= 100 },
  },
  medium: {
    '+': { first: [45, 599], second: [12, 99], allows: (a, b) => a >= b },
    '-': { first: [31, 499], second: [12, 99] },
    '×': { first: [12, 99], second: [3, 9] },
    '÷': { first: [21, 99], second: [3, 9] },
  },
  hard: {
    '+': { first: [250, 4999], second: [110, 999], allows: (a, b) => a >= b },
    '-': { first: [150, 4999], second: [110, 999] },
    '×': hardProducts,
    '÷': hardProducts,
  },
};

const LIMITS: Record<Level, ChoiceLimits> = {
  easy: { least: 10, most: 100, sameLastDigit: 20 },
  medium: { least: 10, most: 1000, sameLastDigit: 68 },
  hard: { least: 10, most: 10_000, sameLastDigit: 68 },
};

/** How far a game has drawn from each operator's shuffled pool. */
export interface Deck {
  dealt: number;
  lap: number;
  cursors: Partial<Record<Operator, number>>;
}

export const FULL_DECK: Deck = { dealt: 0, lap: 0, cursors: {} };

function within(value: number, least: number, most: number): boolean {
  return value >= least && value <= most;
}

/** The pool's next pair from `cursor` on, or null when none is left. */
function nextPair(
  { first, second, allows }: Pool,
  seed: string,
  purpose: string,
  cursor: number,
): { a: number; b: number; cursor: number } | null {
  const width = second[1] - second[0] + 1;
  const size = (first[1] - first[0] + 1) * width;
  const shuffled = lazyShuffle(seed, purpose, size);
  while (cursor < size) {
    const index = shuffled(cursor++);
    const [a, b] = [first[0] + Math.floor(index / width), second[0] + (index % width)];
    if (allows?.(a, b) ?? true) return { a, b, cursor };
  }
  return null;
}

/** No question comes twice until every other has been asked. */
export function drawQuestion(
  seed: string,
  level: Level,
  operators: readonly Operator[],
  deck: Deck,
): { question: Question; deck: Deck } {
  const random = stream(seed, 'question', deck.dealt);
  for (const operator of random.shuffle(operators)) {
    const purpose = `pool${operator}${deck.lap}`;
    const pair = nextPair(POOLS[level][operator], seed, purpose, deck.cursors[operator] ?? 0);
    if (!pair) continue;
    const drawn = problemFrom(pair.a, operator, pair.b);
    const problem = random.chance(50) ? swapped(drawn) : drawn;
    const cursors = { ...deck.cursors, [operator]: pair.cursor };
    return {
      question: { problem, choices: choicesFor(problem, LIMITS[level], random) },
      deck: { ...deck, dealt: deck.dealt + 1, cursors },
    };
  }
  return drawQuestion(seed, level, operators, { ...deck, lap: deck.lap + 1, cursors: {} });
}
