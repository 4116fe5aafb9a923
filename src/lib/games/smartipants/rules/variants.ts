import * as v from 'valibot';
import { someOf, wholeNumber } from '../../../engine/schema';
import { boardOf, SQUARES, type Track } from './cues';
import { cuesField, nField, roundTime, settingsSchema, type SmartipantsSettings } from './settings';

export const ARITHMETIC_OPERATORS = ['+', '-', '×'] as const;

export const allSettingsSchema = v.variant('mode', [
  ...settingsSchema.options,
  v.object({ mode: v.literal('self-paced'), cues: cuesField, n: nField }),
  v.object({
    mode: v.literal('squares'),
    squares: wholeNumber(2, SQUARES.length),
    audio: v.boolean(),
    n: nField,
    paceMs: roundTime,
  }),
  v.object({ mode: v.literal('reversed'), cues: cuesField, n: nField, paceMs: roundTime }),
  v.object({
    mode: v.literal('arithmetic'),
    operators: someOf(ARITHMETIC_OPERATORS, 'no-operator'),
    n: nField,
  }),
]);

/** The settings of any version. */
export type NBackSettings = v.InferOutput<typeof allSettingsSchema>;
export type VariantSettings = Exclude<NBackSettings, SmartipantsSettings>;

export function isVariant(settings: NBackSettings): settings is VariantSettings {
  return settings.mode !== 'standard' && settings.mode !== 'practice';
}

/** Arithmetic has none, since its answers are typed. */
export function tracksOf(settings: NBackSettings): Track[] {
  if (settings.mode === 'arithmetic') return [];
  if (settings.mode !== 'squares') return settings.cues;
  const squares = SQUARES.slice(0, settings.squares);
  return settings.audio ? [...squares, 'audio'] : squares;
}

/** Equal for games that differ only in n and pace, so that one leads on to the next. */
export function ladderOf(settings: NBackSettings): string {
  if (!isVariant(settings)) return boardOf(settings.cues, settings.variable);
  const parts = settings.mode === 'arithmetic' ? settings.operators : tracksOf(settings);
  return [settings.mode, ...parts].join('-');
}
