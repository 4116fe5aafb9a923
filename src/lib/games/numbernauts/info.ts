import picture from 'virtual:picture/rocket';
import { formatNumber, plural, t } from '../../locales/text';
import type { GameInfo } from '../game';
import { CRITERIA } from './rules/criteria';
import { LIVES, POINTS } from './rules/scoring';
import type { NumbernautsSettings } from './rules/v2';
import { criterionPhrase } from './ui/criterion-text';

export const info: GameInfo<NumbernautsSettings> = {
  id: 'numbernauts',
  get title() {
    return t('Numbernauts');
  },
  get tagline() {
    return t('Multiples and factors');
  },
  picture,
  colour: '#4cd7f6',
  position: 2,
  get boards() {
    return [
      { id: 'classic', label: t('Classic') },
      { id: 'arcade', label: t('Arcade') },
      { id: 'equals', label: t('Equals') },
    ];
  },
  describe(settings) {
    if (settings.mode === 'practice') return criterionPhrase(CRITERIA[settings.criterion]);
    if (settings.mode === 'from-level') {
      const { run, level } = settings;
      return {
        classic: t('classic from level {level}', { level }),
        arcade: t('arcade from level {level}', { level }),
        equals: t('equals from level {level}', { level }),
      }[run];
    }
    return {
      classic: t('classic'),
      arcade: t('arcade'),
      equals: t('equals'),
      versus: t('head to head'),
    }[settings.mode];
  },
  format: ({ score }) => ({
    value: formatNumber(score),
    unit: plural(score, 'point', 'points'),
    text: plural(score, '{count} point', '{count} points'),
  }),
  countAnswers: ({ score, stats }) => ({ right: score / POINTS, wrong: LIVES - stats.lives }),
};
