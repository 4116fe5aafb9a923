import { range } from '../../../engine/random';

export interface Criterion {
  kind: 'multiples' | 'factors' | 'primes' | 'squares';
  /** The number whose multiples or factors are sought; 0 for the other kinds. */
  of: number;
  /** The largest number on the board. */
  most: number;
}

const LARGEST_NUMBER = 400;

const multiples = (of: number): Criterion => ({
  kind: 'multiples',
  of,
  most: Math.min(LARGEST_NUMBER, of * 18),
});
const factors = (of: number): Criterion => ({ kind: 'factors', of, most: Math.max(of, 30) });
const primes = (most: number): Criterion => ({ kind: 'primes', of: 0, most });
const squares = (most: number): Criterion => ({ kind: 'squares', of: 0, most });

/** In order of play. Records refer to these by index. */
export const CRITERIA: readonly Criterion[] = [
  ...[2, 5, 3, 4, 10].map(multiples),
  ...[12, 20].map(factors),
  ...[6, 9].map(multiples),
  ...[24, 30].map(factors),
  ...[7, 8, 11].map(multiples),
  ...[36, 48].map(factors),
  multiples(12),
  ...[60, 72].map(factors),
  primes(60),
  ...[15, 25].map(multiples),
  ...[100, 120].map(factors),
  squares(225),
  ...[13, 14].map(multiples),
  ...[144, 180].map(factors),
  primes(150),
  ...[16, 17].map(multiples),
  ...[240, 360].map(factors),
  squares(400),
  multiples(19),
  factors(400),
  primes(400),
];

function smallestDivisor(number: number): number | undefined {
  return range(2, Math.floor(Math.sqrt(number))).find((divisor) => number % divisor === 0);
}

export function fits({ kind, of }: Criterion, number: number): boolean {
  if (kind === 'multiples') return number % of === 0;
  if (kind === 'factors') return number > 0 && of % number === 0;
  if (kind === 'primes') return number > 1 && smallestDivisor(number) === undefined;
  return Number.isInteger(Math.sqrt(number));
}

/** The id that a round holds as its subject. It only looks like English: `verify` compares it. */
export function subjectOf({ kind, of, most }: Criterion): string {
  /* eslint-disable no-restricted-syntax -- released ids, not text */
  if (kind === 'multiples') return `Multiples of ${of}`;
  if (kind === 'factors') return `Factors of ${of}`;
  return `${kind === 'primes' ? 'Primes' : 'Squares'} up to ${most}`;
  /* eslint-enable no-restricted-syntax */
}

export type Product = [left: number, right: number];

export interface Mismatch {
  code:
    | 'not-multiple'
    | 'not-factor'
    | 'zero-factor'
    | 'large-factor'
    | 'composite'
    | 'below-primes'
    | 'not-square';
  /** The products that show it, where any do. */
  products: Product[];
}

function productsAround(target: number, step: number): Product[] {
  const below = Math.floor(target / step);
  return [below, below + 1].map((times) => [step, times]);
}

/** Why a number that does not fit does not. */
export function mismatchOf({ kind, of }: Criterion, number: number): Mismatch {
  if (kind === 'multiples') return { code: 'not-multiple', products: productsAround(number, of) };
  if (kind === 'factors') {
    if (number === 0) return { code: 'zero-factor', products: [] };
    if (number > of) return { code: 'large-factor', products: [] };
    return { code: 'not-factor', products: productsAround(of, number) };
  }
  if (kind === 'primes') {
    const divisor = number > 1 ? smallestDivisor(number) : undefined;
    if (!divisor) return { code: 'below-primes', products: [] };
    return { code: 'composite', products: [[divisor, number / divisor]] };
  }
  const root = Math.floor(Math.sqrt(number));
  return { code: 'not-square', products: [root, root + 1].map((side) => [side, side]) };
}
