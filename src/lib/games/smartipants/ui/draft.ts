import type { Cue } from '../rules/cues';
import { ROUND_TIME } from '../rules/settings';
import type { ARITHMETIC_OPERATORS, NBackSettings } from '../rules/variants';

export const PRESETS = {
  classic: ['colour', 'audio'],
  dual: ['position', 'audio'],
  quad: ['position', 'colour', 'image', 'audio'],
} satisfies Record<string, Cue[]>;

export const FIRST_DRAFT = {
  mode: 'standard' as NBackSettings['mode'],
  cues: PRESETS.classic as Cue[],
  n: 2,
  variable: false as boolean,
  roundMs: ROUND_TIME.initial,
  rounds: 30,
  paceMs: ROUND_TIME.initial,
  lures: 20,
  squares: 2,
  audio: false as boolean,
  operators: ['+'] as (typeof ARITHMETIC_OPERATORS)[number][],
};

export type Draft = typeof FIRST_DRAFT;

export function hasCues({ mode }: Draft): boolean {
  return mode !== 'squares' && mode !== 'arithmetic';
}

export function mayVary({ mode }: Draft): boolean {
  return mode === 'standard' || mode === 'practice';
}

export type Preset = keyof typeof PRESETS;

export function presetOf(draft: Draft): Preset | undefined {
  return draft.variable && mayVary(draft) ? undefined : presetWith(draft.cues);
}

export function presetWith(cues: readonly string[]): Preset | undefined {
  const chosen = String([...cues].sort());
  return (Object.keys(PRESETS) as Preset[]).find(
    (preset) => String([...PRESETS[preset]].sort()) === chosen,
  );
}
