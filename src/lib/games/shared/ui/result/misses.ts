import type { Round } from '../../../../engine/record';
import { typeset, withAnswer } from '../../rules/problem';

/** A question with its answer: `7 × 8 = 56`, also for `7 × ▢ = 56`. */
export function solved({ subject, expected }: Pick<Round, 'subject' | 'expected'>): string {
  return typeset(withAnswer(subject, expected));
}

/** Each missed sum once, solved. A race keeps a problem until it is right, so it can be missed often. */
export function missedSums(rounds: Round[]): string[] {
  return [...new Set(rounds.filter(({ right }) => !right).map(solved))];
}
