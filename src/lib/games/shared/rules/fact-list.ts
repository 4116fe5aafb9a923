import * as v from 'valibot';
import { FACT_ID, problemOfFact, type FactId } from './fact-id';
import { solve } from './problem';

const MOST_FACTS = 20;
const LARGEST_ANSWER = 999_999;

/** As `isTeachable`, which would bring Learn's whole path into a game's page. */
function canBeTyped(fact: FactId): boolean {
  const answer = solve(problemOfFact(fact));
  return Number.isInteger(answer) && answer >= 0 && answer <= LARGEST_ANSWER;
}

/** The facts that a race can be run on. */
export const factsSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(FACT_ID), v.check(canBeTyped))),
  v.nonEmpty(),
  v.maxLength(MOST_FACTS),
);
