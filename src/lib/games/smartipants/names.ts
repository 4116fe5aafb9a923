import { range } from '../../engine/random';
import { inContext, t } from '../../locales/text';
import type { Option } from '../option';
import { CUES, isSquare, SQUARES, type Cue, type Track } from './rules/cues';
import { LARGEST_N } from './rules/settings';
import type { NBackSettings } from './rules/variants';

type Mode = NBackSettings['mode'];

export function modeOptions(): Option<Mode>[] {
  return [
    { value: 'standard', label: t('Standard') },
    { value: 'practice', label: inContext('mode', 'Practice') },
    { value: 'self-paced', label: t('Self-paced') },
    { value: 'squares', label: t('Many squares') },
    { value: 'reversed', label: t('Reversed') },
    { value: 'arithmetic', label: t('Arithmetic') },
  ];
}

export function modeName(mode: Mode): string {
  return modeOptions().find(({ value }) => value === mode)?.label ?? '';
}

export function cueName(cue: Track): string {
  if (isSquare(cue)) return t('Square {number}', { number: SQUARES.indexOf(cue) + 1 });
  return {
    position: inContext('cue', 'Position'),
    colour: inContext('cue', 'Colour'),
    image: inContext('cue', 'Image'),
    audio: inContext('cue', 'Audio'),
    side: inContext('cue', 'Positional audio'),
  }[cue];
}

/** "colour + audio". */
export function listCues(cues: Cue[]): string {
  const names = {
    position: inContext('cue', 'position'),
    colour: inContext('cue', 'colour'),
    image: inContext('cue', 'image'),
    audio: inContext('cue', 'audio'),
    side: inContext('cue', 'positional audio'),
  };
  return cues.map((cue) => names[cue]).join(' + ');
}

export function cueOptions(): Option<Cue>[] {
  return CUES.map((value) => ({ value, label: cueName(value) }));
}

export function nOptions(): Option<number>[] {
  return range(1, LARGEST_N).map((n) => ({ value: n, label: t('{n}-back', { n }) }));
}
