import type { NumbernautsSettings, RunMode } from '../rules/v2';

export const FIRST_DRAFT = {
  mode: 'classic' as NumbernautsSettings['mode'],
  criterion: 0,
  run: 'classic' as RunMode,
  level: 1,
  rival: 'computer' as 'friend' | 'computer',
  /** The computer's. Not a setting of the rules. */
  speed: 'steady' as 'slow' | 'steady' | 'fast',
};

export type Draft = typeof FIRST_DRAFT;
