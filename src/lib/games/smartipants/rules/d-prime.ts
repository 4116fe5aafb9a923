import type { Counts } from './scoring';

const SERIES_TERMS = 60;
const NEWTON_STEPS = 20;

function density(z: number): number {
  return Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
}

/** The standard normal distribution function, by Marsaglia's series. */
function shareBelow(z: number): number {
  let [sum, term] = [z, z];
  for (let k = 1; k < SERIES_TERMS; k++) sum += term *= (z * z) / (2 * k + 1);
  return 0.5 + sum * density(z);
}

function zScore(share: number): number {
  let z = 0;
  for (let step = 0; step < NEWTON_STEPS; step++) z -= (shareBelow(z) - share) / density(z);
  return z;
}

/** How well matches were told from the rest. The log-linear correction keeps a perfect game finite. */
export function dPrime({ points, hits, misses, falseAlarms }: Counts): number {
  const nonMatches = points - hits + falseAlarms;
  return (
    zScore((hits + 0.5) / (hits + misses + 1)) - zScore((falseAlarms + 0.5) / (nonMatches + 1))
  );
}
