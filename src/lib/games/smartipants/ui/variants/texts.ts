import { t } from '../../../../locales/text';
import type { VariantSettings } from '../../rules/variants';

export const VARIANTS = ['self-paced', 'squares', 'reversed', 'arithmetic'] as const;

export function howToPlay(mode: VariantSettings['mode']): string {
  return {
    'self-paced': t(
      'Each round waits for you. Press every cue that is the same as n rounds back. Then press Next, or Enter.',
    ),
    squares: t(
      'Each square has a number, and its own key from 1 to 4. Press it when that square is where it was n rounds back.',
    ),
    reversed: t(
      'Rounds come in groups of n. Match each group to the one before it, backwards. Every round says how far back to think.',
    ),
    arithmetic: t(
      'Make a sum of this number and the one from n rounds back. Type the answer, then press Enter. For −, take the smaller from the larger.',
    ),
  }[mode];
}
