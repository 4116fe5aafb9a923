import { range, stream } from '../../../engine/random';
import { factId } from './fact-id';
import { solve, type Problem } from './problem';

/** How many questions each table gets. The largest shares draw first, so none runs out of facts. */
const SHARES: [tables: number[], questions: number][] = [
  [[6, 7, 8, 9, 12], 3],
  [[3, 4, 5, 11], 2],
  [[2, 10], 1],
];
const PRACTICE_QUESTIONS = 3;

/** The 25 questions of a tables check, and three easy ones before them. No fact comes twice. */
export function drawCheck(seed: string): { practice: Problem[]; questions: Problem[] } {
  const random = stream(seed, 'check');
  const drawn = new Set<string>();
  const unused = (left: number): Problem[] =>
    range(2, 12)
      .map((right): Problem => ({ left, operator: '×', right }))
      .filter((problem) => !drawn.has(factId(problem)));

  const questions = SHARES.flatMap(([tables, count]) =>
    tables.flatMap((table) => {
      const chosen = random.shuffle(unused(table)).slice(0, count);
      for (const problem of chosen) drawn.add(factId(problem));
      return chosen;
    }),
  );
  const practice = range(2, 12)
    .flatMap(unused)
    .filter(({ left, right }) => left <= right)
    .sort((a, b) => solve(a) - solve(b))
    .slice(0, PRACTICE_QUESTIONS);
  return { practice, questions: random.shuffle(questions) };
}
