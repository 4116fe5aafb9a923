import { factsOfPart, STAGES, type Part, type Stage } from '../games/shared/rules/path';
import type { Learner } from '../stats/learn/learner';
import { factState, type FactState } from '../stats/learn/progress';

export const PART_SIGNS: Record<Part, string> = {
  adding: '+',
  'taking-away': '−',
  times: '×',
  sharing: '÷',
  beyond: '100',
};

export function stagesOf(part: Part): Stage[] {
  return STAGES.filter((stage) => stage.part === part);
}

export function partProgress(
  learner: Learner,
  part: Part,
): { known: number; learning: number; total: number } {
  const states = factsOfPart(part).map((fact) => factState(learner, fact));
  const count = (state: FactState): number => states.filter((each) => each === state).length;
  return { known: count('known'), learning: count('learning'), total: states.length };
}
