import * as v from 'valibot';
import { range } from '../../../engine/random';
import { someOf } from '../../../engine/schema';
import { FACT_PATTERN, factName } from '../../shared/rules/facts';
import { LARGEST_TABLE } from '../../shared/rules/problem';

const TABLES = range(1, LARGEST_TABLE);
export const QUESTIONS = 20;

const common = {
  timed: v.boolean(),
  /** The facts to ask, in order. With none, the game draws from all that the mode allows. */
  facts: v.pipe(v.array(v.pipe(v.string(), v.regex(FACT_PATTERN))), v.maxLength(60)),
};

export const settingsSchema = v.variant('mode', [
  v.object({ mode: v.literal('weak'), ...common }),
  v.object({
    mode: v.literal('tables'),
    tables: someOf(TABLES, 'no-table'),
    ...common,
  }),
]);

export type PracticeSettings = v.InferOutput<typeof settingsSchema>;

export function allowedFacts(settings: PracticeSettings): string[] {
  const rows = (tables: number[], sign: '+' | '×', others: number[]): string[] =>
    tables.flatMap((table) => others.map((other) => factName(table, sign, other)));
  const beyondOne = TABLES.slice(1);
  const facts =
    settings.mode === 'tables'
      ? rows(settings.tables, '×', TABLES)
      : [...rows(beyondOne, '+', beyondOne), ...rows(beyondOne, '×', beyondOne)];
  return [...new Set(facts)];
}
