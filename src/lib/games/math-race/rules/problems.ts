import { stream, type Random } from '../../../engine/random';
import {
  LARGEST_TABLE,
  problemFrom,
  solve,
  swapped,
  type Level,
  type Problem,
} from '../../shared/rules/problem';
import { RACE_OPERATORS, type RaceOperator, type RaceSettings } from './settings';

type Pair = [number, number];

function addends(least: number, largestSum: number, random: Random): Pair {
  const first = random.int(least, largestSum - least);
  return [first, random.int(least, largestSum - first)];
}

const PAIRS: Record<Level, Record<'sum' | 'product', (random: Random) => Pair>> = {
  easy: {
    sum: (random) => addends(1, 20, random),
    product: (random) => [random.int(2, 5), random.int(2, 5)],
  },
  medium: {
    sum: (random) => addends(3, 100, random),
    product: (random) => [random.int(2, 12), random.int(2, 12)],
  },
  hard: {
    sum: (random) => addends(100, 999, random),
    product: (random) => [random.int(12, 99), random.int(3, 9)],
  },
};

function pairFor(settings: RaceSettings, operator: RaceOperator, random: Random): Pair {
  if (settings.level === 'custom') {
    return [random.int(1, LARGEST_TABLE), random.pick(settings.tables)];
  }
  return PAIRS[settings.level][operator === '×' ? 'product' : 'sum'](random);
}

/** Its answer differs from the one before, so that an answer sent twice cannot score twice. */
export function drawProblem(
  settings: RaceSettings,
  seed: string,
  index: number,
  previous: Problem | null,
): Problem {
  const random = stream(seed, 'problem', index);
  const operator = random.pick(settings.level === 'custom' ? settings.operators : RACE_OPERATORS);
  for (;;) {
    const [first, second] = pairFor(settings, operator, random);
    const problem = problemFrom(first, operator, second);
    if (previous && solve(previous) === solve(problem)) continue;
    return random.chance(50) ? swapped(problem) : problem;
  }
}
