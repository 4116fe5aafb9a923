import * as v from 'valibot';
import type { Rules } from '../../../engine/rules';
import { someOf, type InputProblem } from '../../../engine/schema';
import { OPERATORS, type Operator } from '../../shared/rules/problem';
import type { QuizView } from '../../shared/rules/quiz';
import { modesWith, settingsSchema, type CalculeteSettings } from './settings';
import { STARTER_OPERATORS, starterQuestion } from './starter';
import { draw, rulesWith, type Source, type State } from './v1';

/** A form's draft can still hold × and ÷ from another level. */
const starterOperators = v.pipe(
  v.array(v.picklist(OPERATORS)),
  v.transform((chosen): Operator[] => STARTER_OPERATORS.filter((sign) => chosen.includes(sign))),
  someOf(OPERATORS, 'no-operator'),
);

const settings = v.variant(
  'level',
  // A variant takes only objects and variants, which both of these are.
  [settingsSchema, modesWith(v.literal('starter'), starterOperators)] as never,
  'unknown-level' satisfies InputProblem,
) as v.GenericSchema<unknown, CalculeteSettings>;

function drawAnyLevel({
  settings,
  seed,
  deck,
}: Source<CalculeteSettings>): ReturnType<typeof draw> {
  if (settings.level !== 'starter') return draw({ settings, seed, deck });
  const operators = settings.mode === 'custom' ? settings.operators : STARTER_OPERATORS;
  const question = starterQuestion(seed, operators, deck.dealt);
  return { question, deck: { ...deck, dealt: deck.dealt + 1 } };
}

/** Adds the level Starter. */
export const calculeteTwo: Rules<
  CalculeteSettings,
  State<CalculeteSettings>,
  number,
  QuizView
> = rulesWith(2, settings, drawAnyLevel);
