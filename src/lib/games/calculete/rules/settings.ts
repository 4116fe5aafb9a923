import * as v from 'valibot';
import type { Ms } from '../../../engine/record';
import { someOf, wholeNumber, type InputProblem } from '../../../engine/schema';
import { LEVELS, OPERATORS, type Level, type Operator } from '../../shared/rules/problem';
import type { Length, Stakes } from '../../shared/rules/quiz';

type Custom = {
  mode: 'custom';
  operators: Operator[];
  rightPoints: number;
  wrongPoints: number;
} & (
  | { timed: true; seconds: number; rightSeconds: number; wrongSeconds: number }
  | { timed: false; questions: number }
);

export type SettingsAt<L extends string> = { level: L } & ({ mode: 'classic' | 'bonus' } | Custom);

/** Of any version. */
export type CalculeteSettings = SettingsAt<Level> | SettingsAt<'starter'>;

/** The schema of every mode, at some levels. */
export function modesWith<L extends string>(
  level: v.GenericSchema<unknown, L>,
  operators: v.GenericSchema<unknown, Operator[]>,
): v.GenericSchema<unknown, SettingsAt<L>> {
  const customFields = {
    mode: v.literal('custom'),
    level,
    operators,
    rightPoints: wholeNumber(0, 100),
    wrongPoints: wholeNumber(0, 100),
  };
  return v.variant('mode', [
    v.object({ mode: v.picklist(['classic', 'bonus']), level }),
    v.variant('timed', [
      v.object({
        ...customFields,
        timed: v.literal(true),
        seconds: wholeNumber(10, 600),
        rightSeconds: wholeNumber(0, 30),
        wrongSeconds: wholeNumber(0, 30),
      }),
      v.object({ ...customFields, timed: v.literal(false), questions: wholeNumber(5, 100) }),
    ]),
  ]);
}

export const settingsSchema = modesWith(
  v.picklist(LEVELS, 'unknown-level' satisfies InputProblem),
  someOf(OPERATORS, 'no-operator'),
);

export function operatorsOf(settings: CalculeteSettings): readonly Operator[] {
  return settings.mode === 'custom' ? settings.operators : OPERATORS;
}

export function lengthOf(settings: CalculeteSettings): Length {
  if (settings.mode !== 'custom') {
    return { startingTime: settings.mode === 'classic' ? 60_000 : 45_000, questionLimit: null };
  }
  return settings.timed
    ? { startingTime: settings.seconds * 1000, questionLimit: null }
    : { startingTime: null, questionLimit: settings.questions };
}

function timeBonus(at: Ms): Ms {
  if (at < 2 * 60_000) return 2000;
  return at < 4 * 60_000 ? 1000 : 0;
}

/** What an answer given at `at` adds to the score and to the clock. */
export function stakesOf(settings: CalculeteSettings, right: boolean, at: Ms): Stakes {
  if (settings.mode !== 'custom') {
    const time = settings.mode === 'classic' ? 0 : right ? timeBonus(at) : -3000;
    return { points: right ? 1 : 0, time };
  }
  const points = right ? settings.rightPoints : 0 - settings.wrongPoints;
  if (!settings.timed) return { points, time: 0 };
  return { points, time: 1000 * (right ? settings.rightSeconds : 0 - settings.wrongSeconds) };
}
