import type { Round } from '../../../engine/record';
import { inContext } from '../../../locales/text';

export const MATCH_VERDICTS = ['hit', 'passed', 'miss', 'false alarm'] as const;
/** How one track of one round went. An answer of arithmetic is just right or wrong. */
export type Verdict = (typeof MATCH_VERDICTS)[number] | 'right' | 'wrong';

export function verdictOf({ right, given, subject }: Round): Verdict {
  if (subject === 'number') return right ? 'right' : 'wrong';
  if (right) return given ? 'hit' : 'passed';
  return given ? 'false alarm' : 'miss';
}

export function verdictName(verdict: Verdict): string {
  return {
    hit: inContext('n-back round', 'hit'),
    passed: inContext('n-back round', 'passed'),
    miss: inContext('n-back round', 'miss'),
    'false alarm': inContext('n-back round', 'false alarm'),
    right: inContext('n-back round', 'right'),
    wrong: inContext('n-back round', 'wrong'),
  }[verdict];
}
