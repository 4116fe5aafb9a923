import { t } from '../../../locales/text';
import type { Round } from '../../../engine/record';
import { answerTo, typeset } from '../../shared/rules/problem';
import { CRITERIA, mismatchOf, subjectOf, type Criterion } from '../rules/criteria';
import { targetOf } from '../rules/equals';
import type { NumbernautsView } from '../rules/v1';
import type { RunMode } from '../rules/v2';

export function criterionName({ kind, of, most }: Criterion): string {
  if (kind === 'multiples') return t('Multiples of {number}', { number: of });
  if (kind === 'factors') return t('Factors of {number}', { number: of });
  if (kind === 'primes') return t('Primes up to {number}', { number: most });
  return t('Squares up to {number}', { number: most });
}

function equalsName(target: number): string {
  return t('Equals {number}', { number: target });
}

/** The rule of the level on the board. */
export function ruleName({ equals, criterion }: NumbernautsView): string {
  return equals ? equalsName(equals.target) : criterionName(CRITERIA[criterion]);
}

/** The rule that a level of this mode has. */
export function ruleNameAt(run: RunMode, level: number): string {
  if (run === 'equals') return equalsName(targetOf(level));
  return criterionName(CRITERIA[(level - 1) % CRITERIA.length]);
}

/** Inside a line of text: "multiples of 2". */
export function criterionPhrase({ kind, of, most }: Criterion): string {
  if (kind === 'multiples') return t('multiples of {number}', { number: of });
  if (kind === 'factors') return t('factors of {number}', { number: of });
  if (kind === 'primes') return t('primes up to {number}', { number: most });
  return t('squares up to {number}', { number: most });
}

/** The criterion that a round's subject stands for. An imported round may name none. */
export function criterionFor(subject: string): Criterion | undefined {
  return CRITERIA.find((criterion) => subjectOf(criterion) === subject);
}

/** What went wrong, and then why: in words, or by sums. */
export interface Explanation {
  claim: string;
  /** Fills `{sum}` in a claim that needs no reason. */
  sum?: string;
  reason?: string;
  sums?: string;
}

/** Why a number that does not fit does not. */
export function explainMismatch(criterion: Criterion, number: number): Explanation {
  const { code, products } = mismatchOf(criterion, number);
  const values = { number, target: criterion.of };
  const claim = {
    multiples: t('{number} is not a multiple of {target}:', values),
    factors: t('{number} is not a factor of {target}:', values),
    primes: t('{number} is not prime:', values),
    squares: t('{number} is not a square:', values),
  }[criterion.kind];
  if (code === 'zero-factor') return { claim, reason: t('0 times anything is 0') };
  if (code === 'large-factor') return { claim, reason: t('it is larger than {target}', values) };
  if (code === 'below-primes') return { claim, reason: t('primes start at 2') };
  const sums = products.map(([left, right]) => `${left} × ${right} = ${left * right}`);
  return { claim, sums: sums.join(', ') };
}

/** Why a sum is not one of those that equal `target`. */
export function explainSum(sum: string, target: number): Explanation {
  return {
    claim: t('{sum}, not {target}.', { target }),
    sum: `${typeset(sum)} = ${answerTo(sum)}`,
  };
}

/** Why a wrong round was wrong, unless it comes from rules that this version lacks. */
export function explainRound({ subject, expected, given }: Round): Explanation | undefined {
  if (given === null) return undefined;
  if (expected !== null) return explainSum(subject, given);
  const criterion = criterionFor(subject);
  return criterion && explainMismatch(criterion, given);
}
