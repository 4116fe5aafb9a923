import { range } from '../../engine/random';
import type { Option } from '../option';
import { CUE_NAMES, CUES, type Cue } from './cues';
import { LARGEST_N } from './settings';

export const CUE_OPTIONS: Option<Cue>[] = CUES.map((value) => ({ value, label: CUE_NAMES[value] }));

export const N_OPTIONS: Option<number>[] = range(1, LARGEST_N).map((value) => ({
  value,
  label: `${value}-back`,
}));
