// What a player is told about the limits that end any game.
import { MAX_DURATION, MAX_INPUTS, type GameLog, type Ms } from '../../engine/record';
import { t } from '../../locales/text';

const LAST_MINUTE: Ms = 60_000;
const LAST_INPUTS = 300;

export function limitWarning(now: Ms, inputs: number): string | null {
  if (now >= MAX_DURATION - LAST_MINUTE) return t('Last minute! A game ends after 30 minutes.');
  return inputs >= MAX_INPUTS - LAST_INPUTS
    ? t('Last moves! A game ends after 10,000 moves.')
    : null;
}

export function limitReached(log: GameLog): { heading: string; reason: string } | null {
  if (log.duration >= MAX_DURATION) {
    return { heading: t('Time is up'), reason: t('A game ends after 30 minutes.') };
  }
  return log.inputs.length >= MAX_INPUTS
    ? { heading: t('No moves left'), reason: t('A game ends after 10,000 moves.') }
    : null;
}
