import { range, stream, type Random } from '../../../engine/random';
import { fits, type Criterion } from './criteria';
import { CELL_COUNT } from './grid';

export const FITTING_COUNT = 15;
const MISS_COUNT = CELL_COUNT - FITTING_COUNT;

function isNearMiss(criterion: Criterion, number: number): boolean {
  if (criterion.kind === 'primes') return number % 2 === 1;
  if (criterion.kind === 'factors' && number > criterion.of) return false;
  const nearby = [-2, -1, 1, 2].map((offset) => number + offset);
  return nearby.some((other) => other >= 0 && fits(criterion, other));
}

/** Every number once before any comes again. */
function drawFitting(fitting: number[], random: Random): number[] {
  const drawn: number[] = [];
  while (drawn.length < FITTING_COUNT) drawn.push(...random.shuffle(fitting));
  return drawn.slice(0, FITTING_COUNT);
}

export function drawCells(criterion: Criterion, seed: string, level: number): number[] {
  const random = stream(seed, 'level', level);
  const all = range(0, criterion.most);
  const fitting = all.filter((number) => fits(criterion, number));
  const others = all.filter((number) => !fits(criterion, number));
  const near = others.filter((number) => isNearMiss(criterion, number));
  const smallestOfTheRest = others.filter((number) => !near.includes(number));
  const misses = [...random.shuffle(near), ...smallestOfTheRest].slice(0, MISS_COUNT);
  return random.shuffle([...drawFitting(fitting, random), ...misses]);
}
