import { stream } from '../../engine/random';
import { newLearner, type Learner } from '../../stats/learn/learner';
import { currentStage } from '../../stats/learn/progress';
import { problemOfFact } from '../shared/rules/fact-id';
import { STAGES, type Stage } from '../shared/rules/path';
import { questionOf, swapped } from '../shared/rules/problem';
import { withDistinctAnswers } from './rules/v2';

/**
 * `count` questions with no answer in common: from the player's own stage first, and then from the
 * stages nearest to it. Of two that are equally near, the earlier comes first, since it was taught.
 */
export function drawQuestions(own: Stage, count: number, seed: string): string[] {
  const random = stream(seed, 'questions');
  const distance = ({ index }: Stage): number => Math.abs(index - own.index);
  const questions = [...STAGES]
    .sort((a, b) => distance(a) - distance(b))
    .flatMap(({ facts }) => random.shuffle(facts).map(problemOfFact))
    .map((problem) => questionOf(random.chance(50) ? swapped(problem) : problem));
  return withDistinctAnswers(questions, count);
}

export function questionsFor(learner: Learner | null, count: number, seed: string): string[] {
  return drawQuestions(currentStage(learner ?? newLearner()), count, seed);
}
