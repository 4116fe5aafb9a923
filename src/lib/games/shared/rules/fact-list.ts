import * as v from 'valibot';
import { FACT_ID, isTeachable } from './fact-id';

const MOST_FACTS = 20;

/** The facts that a race can be run on. */
export const factsSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(FACT_ID), v.check(isTeachable))),
  v.nonEmpty(),
  v.maxLength(MOST_FACTS),
);
