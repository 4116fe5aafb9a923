import * as v from 'valibot';
import type { Category } from '../../../engine/rules';
import type { InputProblem } from '../../../engine/schema';
import { factsSchema } from '../../shared/rules/fact-list';
import { drawFact } from './facts';
import { raceRules, type RaceRules, type RaceState } from './race';
import { RACE_LENGTH } from './v1';
import {
  draw,
  lengthOf,
  mathRaceV2,
  settingsSchema as secondSchema,
  type AnyRaceSettings,
} from './v2';

const minutes = v.optional(v.picklist([2, 3]));
const [levels, tables, ...timedAlready] = secondSchema.options;

const settingsSchema = v.variant(
  'level',
  [
    v.object({ ...levels.entries, minutes }),
    v.object({ ...tables.entries, minutes }),
    ...timedAlready,
    v.object({ level: v.literal('facts'), facts: factsSchema, minutes }),
  ],
  'unknown-level' satisfies InputProblem,
);

export type LongRaceSettings = v.InferOutput<typeof settingsSchema>;

function minutesOf(settings: LongRaceSettings): number | undefined {
  return 'minutes' in settings ? settings.minutes : undefined;
}

function category(settings: LongRaceSettings): Category {
  const usual =
    settings.level === 'facts' ? { setting: 'facts', board: null } : mathRaceV2.category(settings);
  const length = minutesOf(settings);
  return length ? { setting: `${usual.setting}-${length}min`, board: null } : usual;
}

/** Adds races of two and three minutes, and races on a list of facts, which rooms offer. */
export const mathRaceV3: RaceRules<LongRaceSettings> = {
  ...raceRules<LongRaceSettings>({
    version: 3,
    settings: settingsSchema,
    lengthOf: (settings) =>
      (minutesOf(settings) ?? 1) * (settings.level === 'facts' ? RACE_LENGTH : lengthOf(settings)),
    draw: (settings, seed, index, previous) =>
      settings.level === 'facts'
        ? drawFact(settings.facts, seed, index)
        : draw(settings, seed, index, previous),
    category,
  }),
  result: (state, seat, at) => mathRaceV2.result(state as RaceState<AnyRaceSettings>, seat, at),
};
