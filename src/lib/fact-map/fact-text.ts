import { problemOfFact, type FactId } from '../games/shared/rules/fact-id';
import type { Stage } from '../games/shared/rules/path';
import { questionOf, solve, typeset, type Problem } from '../games/shared/rules/problem';

/** A fact that shows each stage's idea, for a child who cannot read its name. */
const EXAMPLES: Partial<Record<string, string>> = {
  'add-to-5': '2+1',
  'add-1-2': '6+2',
  'make-10': '7+3',
  doubles: '4+4',
  'add-to-10': '5+3',
  'ten-more': '10+4',
  'near-doubles': '6+7',
  'add-through-10': '8+5',
  'take-from-5': '5-2',
  'take-1-2': '8-1',
  'take-from-10': '10-3',
  halves: '8-4',
  'take-to-10': '9-5',
  'back-to-10': '14-4',
  'take-through-10': '13-5',
  'make-100': '100',
  'big-doubles': '14+14',
  squares: '13×13',
};

/** "×7", or "8+5" for a stage that is not a table. */
export function stageSign({ id, part, table, facts }: Stage): string {
  if (table !== undefined) return `${part === 'sharing' ? '÷' : '×'}${table}`;
  return typeset(EXAMPLES[id] ?? facts[0]);
}

/** "7 × 8 = 56" */
export function equationOf(problem: Problem): string {
  return `${typeset(questionOf(problem))} = ${solve(problem)}`;
}

export function questionOfFact(fact: FactId): string {
  return typeset(questionOf(problemOfFact(fact)));
}
