import { stream } from '../engine/random';

const DIGEST_MODULUS = 2 ** 48;

/** What one id adds to a digest. Servers store sums of these, so it never changes. */
export function weightOf(id: string): number {
  return stream(id, 'digest').int(0, 2 ** 32 - 1);
}

export const EMPTY_DIGEST = '0-0';

/**
 * `count-sum` of a set of game ids, whatever their order. Give an earlier digest as `before` to
 * add ids that it did not cover.
 */
export function digestOf(ids: readonly string[], before = EMPTY_DIGEST): string {
  return digestOfWeights(ids.map(weightOf), before);
}

export function digestOfWeights(weights: readonly number[], before = EMPTY_DIGEST): string {
  const [count, sum] = before.split('-').map(Number);
  const total = weights.reduce((soFar, weight) => (soFar + weight) % DIGEST_MODULUS, sum);
  return `${count + weights.length}-${total}`;
}

/** How many ids `whole` has beyond `part`, and what they weigh, if it has all of that one's. */
export function gapBetween(whole: string, part: string): { count: number; sum: number } {
  const [wholeCount, wholeSum] = whole.split('-').map(Number);
  const [partCount, partSum] = part.split('-').map(Number);
  const sum = (wholeSum - partSum + DIGEST_MODULUS) % DIGEST_MODULUS;
  return { count: wholeCount - partCount, sum };
}
