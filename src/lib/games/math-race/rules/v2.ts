import * as v from 'valibot';
import { stream, type Random } from '../../../engine/random';
import type { Ms } from '../../../engine/record';
import type { Category } from '../../../engine/rules';
import type { InputProblem } from '../../../engine/schema';
import {
  answerOf,
  OPERATORS,
  problemFrom,
  type Operator,
  type Problem,
} from '../../shared/rules/problem';
import { drawProblem } from './problems';
import { raceRules, type RaceRules } from './race';
import { drawFromRanges, rangesSchema } from './ranges';
import { settingsSchema as firstSchema } from './settings';
import { mathRace, RACE_LENGTH } from './v1';

const SPRINT_LENGTH: Ms = 120_000;
/** Narrow ranges may hold only one answer, so the search for another must end. */
const MOST_DRAWS = 12;

export const settingsSchema = v.variant(
  'level',
  [...firstSchema.options, v.object({ level: v.literal('sprint') }), rangesSchema],
  'unknown-level' satisfies InputProblem,
);

export type AnyRaceSettings = v.InferOutput<typeof settingsSchema>;

export function lengthOf(settings: AnyRaceSettings): Ms {
  if (settings.level === 'ranges') return settings.seconds * 1000;
  return settings.level === 'sprint' ? SPRINT_LENGTH : RACE_LENGTH;
}

function drawSprint(operator: Operator, random: Random): Problem {
  const isSum = operator === '+' || operator === '-';
  const [small, large] = [random.int(2, isSum ? 100 : 12), random.int(2, 100)];
  return operator === '÷' ? problemFrom(large, '÷', small) : problemFrom(small, operator, large);
}

export function draw(
  settings: AnyRaceSettings,
  seed: string,
  index: number,
  previous: Problem | null,
): Problem {
  if (settings.level !== 'sprint' && settings.level !== 'ranges')
    return drawProblem(settings, seed, index, previous);
  const random = stream(seed, 'problem', index);
  const operator = random.pick(settings.level === 'ranges' ? settings.operators : OPERATORS);
  for (let draws = 1; ; draws++) {
    const problem =
      settings.level === 'ranges'
        ? drawFromRanges(settings, operator, random)
        : drawSprint(operator, random);
    if (!previous || answerOf(previous) !== answerOf(problem) || draws === MOST_DRAWS)
      return problem;
  }
}

function category(settings: AnyRaceSettings): Category {
  if (settings.level === 'sprint') return { setting: 'sprint', board: 'sprint' };
  if (settings.level !== 'ranges') return mathRace.category(settings);
  const { operators, firstFrom, firstTo, secondFrom, secondTo, seconds } = settings;
  const numbers = [firstFrom, firstTo, secondFrom, secondTo, seconds].join('.');
  const switches = `${settings.missing ? '-missing' : ''}${settings.negatives ? '-negatives' : ''}`;
  return { setting: `ranges-${operators.join('')}-${numbers}${switches}`, board: null };
}

const race = raceRules({ version: 2, settings: settingsSchema, lengthOf, draw, category });

/** Adds Sprint, and custom races with a range for each number. */
export const mathRaceV2: RaceRules<AnyRaceSettings> = {
  ...race,
  result(state, seat, at) {
    const result = race.result(state, seat, at);
    if (state.settings.level !== 'sprint') return result;
    // Lists word a score from the outcome alone, and show this count beside a sprint's.
    return { ...result, stats: { ...result.stats, answers: state.solved } };
  },
};
