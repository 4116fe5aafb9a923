import { summarise } from '../../../../engine/record';
import { t } from '../../../../locales/text';
import type { Preferences } from '../../../../ui/preferences';
import type { NextStep, ReviewProps } from '../../../game';
import { percent } from '../../info';
import { nextN, USUAL_THRESHOLDS, type Thresholds } from '../../rules/coach';
import type { NBackSettings } from '../../rules/variants';

type Props = Pick<ReviewProps<NBackSettings>, 'record' | 'recent' | 'preferences'>;

export function hasCoach(preferences: Preferences): boolean {
  return preferences['smartipants.coach'] !== false;
}

/** One field holds both, so that two devices' edits cannot put `down` above `up`. */
export function thresholdsOf(preferences: Preferences): Thresholds {
  const { up = 0, down = 0 } = (preferences['smartipants.thresholds'] ?? {}) as Partial<Thresholds>;
  return down >= 0 && down < up && up <= 100 ? { up, down } : USUAL_THRESHOLDS;
}

function proposedN({ record, recent, preferences }: Props): number | undefined {
  const isCoached = record.ending === 'finished' && record.origin === 'fresh';
  if (!isCoached || !hasCoach(preferences)) return undefined;
  return nextN(summarise(record), recent, thresholdsOf(preferences));
}

export function nextStep(props: Props): NextStep<NBackSettings> | undefined {
  const [n, { settings }] = [proposedN(props), props.record];
  if (n === undefined || n === settings.n) return undefined;
  return { label: t('Play {n}-back', { n }), settings: { ...settings, n } };
}

export function adviceOn(props: Props): string | undefined {
  const [next, { n }] = [proposedN(props), props.record.settings];
  if (next === undefined) return undefined;
  if (next > n) return t('Ready for more?');
  if (next < n) return t('That was hard. Step down?');
  const needed = 10 * thresholdsOf(props.preferences).up;
  return props.record.result.stats.accuracy >= needed
    ? t('{n}-back is the very top. Well played!', { n })
    : t('Stay at {n}-back. {accuracy} moves you up.', { n, accuracy: percent(needed) });
}
