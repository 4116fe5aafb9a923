import { stream } from '../../engine/random';
import { problemOfFact, type FactId } from '../../games/shared/rules/fact-id';
import { swapped, type Problem } from '../../games/shared/rules/problem';

export const QUESTION_COUNTS = [20, 40, 60];

/**
 * `count` questions, with every fact asked once before any is asked again, and the other way round
 * on its next turn. With more facts than questions, the seed picks among them.
 */
export function drawWorksheet(facts: FactId[], count: number, seed: string): Problem[] {
  const random = stream(seed, 'worksheet');
  const distinct = [...new Set(facts)];
  const startsSwapped = new Set(distinct.filter(() => random.chance(50)));
  const questions: Problem[] = [];
  let last: FactId | undefined;
  for (let turn = 0; distinct.length > 0 && questions.length < count; turn++) {
    const order = random.shuffle(distinct);
    if (order[0] === last) order.reverse();
    last = order.at(-1);
    for (const fact of order) {
      const problem = problemOfFact(fact);
      questions.push(startsSwapped.has(fact) === (turn % 2 === 0) ? swapped(problem) : problem);
    }
  }
  return questions.slice(0, count);
}
