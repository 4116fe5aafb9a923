import type { Ms, Round } from '../../../engine/record';
import { OPERATORS, problemIn, type Operator } from '../rules/problem';
import { median } from '../rules/tally';

export interface OperatorSpeed {
  operator: Operator;
  /** The median time to a right answer, wrong tries included. */
  took: Ms;
  answers: number;
}

/** For each operator that has a right answer. It reads only rounds, so it covers every stored game. */
export function operatorSpeeds(rounds: Round[]): OperatorSpeed[] {
  const solved = rounds
    .filter(({ right }) => right)
    .map(({ subject, took }) => ({ operator: problemIn(subject)?.operator, took }));
  return OPERATORS.flatMap((operator) => {
    const times = solved.filter((round) => round.operator === operator).map(({ took }) => took);
    return times.length > 0 ? { operator, took: median(times), answers: times.length } : [];
  });
}
