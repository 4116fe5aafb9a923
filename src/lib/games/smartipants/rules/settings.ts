import * as v from 'valibot';
import type { Ms } from '../../../engine/record';
import type { AdminSetting } from '../../../engine/rules';
import { someOf, wholeNumber, type InputProblem } from '../../../engine/schema';
import { CUES } from './cues';

export const LARGEST_N = 20;
export const STANDARD_ROUNDS = 20;

export const ROUND_TIME: AdminSetting = {
  code: 'round-time',
  initial: 3000,
  least: 1000,
  most: 10_000,
  step: 500,
};

export const roundTime = v.pipe(
  wholeNumber(ROUND_TIME.least, ROUND_TIME.most),
  v.multipleOf(ROUND_TIME.step, `time-step?step=${ROUND_TIME.step}` satisfies InputProblem),
);

export const cuesField = someOf(CUES, 'no-cue');
export const nField = wholeNumber(1, LARGEST_N);
const common = { cues: cuesField, n: nField, variable: v.boolean() };

export const settingsSchema = v.variant('mode', [
  v.object({ mode: v.literal('standard'), ...common, roundMs: roundTime }),
  v.object({
    mode: v.literal('practice'),
    ...common,
    rounds: wholeNumber(STANDARD_ROUNDS, 200),
    paceMs: roundTime,
    lures: wholeNumber(0, 100),
  }),
]);

export type SmartipantsSettings = v.InferOutput<typeof settingsSchema>;

export function scoredRounds(settings: SmartipantsSettings): number {
  return settings.mode === 'practice' ? settings.rounds : STANDARD_ROUNDS;
}

export function roundTimeOf(settings: SmartipantsSettings): Ms {
  return settings.mode === 'practice' ? settings.paceMs : settings.roundMs;
}
