import type { Round } from '../engine/record';
import { factOf, problemIn, type Problem } from '../games/shared/rules/problem';

/** The ids of the Numbernauts criteria that rest on the times table. */
const CRITERION = /^(Multiples|Factors|Squares) (?:of|up to) (\d+)$/;

type Asked = Pick<Round, 'subject' | 'given'>;

/** A collected number stands for the nearest entry of the times table. */
export function problemBehind({ subject, given }: Asked): Problem | undefined {
  const sum = problemIn(subject);
  if (sum) return sum;

  const criterion = CRITERION.exec(subject);
  if (!criterion || !given) return undefined;
  const [kind, of] = [criterion[1], Number(criterion[2])];
  if (kind === 'Factors') return { left: of, operator: '÷', right: given };
  const left = kind === 'Multiples' ? of : Math.round(Math.sqrt(given));
  return { left, operator: '×', right: Math.round(given / left) };
}

/**
 * The table fact that a round exercised, such as `7×8`. It reads only what was asked and answered,
 * so what it learns to recognise counts in every stored game, with no new version of any rules.
 */
export function factOfRound(round: Asked): string | undefined {
  const problem = problemBehind(round);
  return problem && factOf(problem).fact;
}
