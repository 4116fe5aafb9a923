import type { Score } from '../../engine/rival-record';
import type { ScoreText } from '../../games/game';
import { infoFor } from '../../games/catalog';
import { formatPercent } from '../../locales/format';
import { formatNumber, inContext, t } from '../../locales/text';
import type { Rivalry, Tally, Verdict } from '../../stats/rivals/rivalry';
import type { NamedRivalry } from './named';

/** The player's own wins come first. */
export function tallyText({ won, lost }: Tally): string {
  return `${formatNumber(won)}–${formatNumber(lost)}`;
}

export function versusText({ name }: NamedRivalry): string {
  return name === t('Your friend') ? t('You and your friend') : t('You and {name}', { name });
}

export function turnText({ endedBy, next }: Rivalry): string {
  if (endedBy) return inContext('rivalry', 'Ended');
  return next ? t('Your turn') : t('Their turn');
}

export function verdictText(verdict: Verdict, name: string): string {
  if (verdict === 'drawn') return t('A draw');
  return verdict === 'won' ? t('You won') : t('{name} won', { name });
}

/** In a fair round it is the share of the usual score that counts. */
export function scoreText(game: string, score: Score): ScoreText {
  if (score.percent !== undefined) {
    const value = formatPercent(score.percent / 100);
    return { value, unit: t('of usual'), text: t('{percent} of usual', { percent: value }) };
  }
  const value = formatNumber(score.score);
  const text = infoFor(game)?.format(score) ?? { value, unit: '', text: value };
  if (score.key !== null) return text;
  const unfinished = (unit: string): string => t('{unit}, not finished', { unit });
  return { value: text.value, unit: unfinished(text.unit), text: unfinished(text.text) };
}
