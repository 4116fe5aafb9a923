import picture from 'virtual:picture/high-voltage';
import { formatNumber, plural, t } from '../../locales/text';
import { LEVELS, typeset } from '../shared/rules/problem';
import { levelPhrase } from '../shared/ui/levels';
import type { GameInfo } from '../game';
import type { CalculeteSettings } from './rules/settings';

const BOARD_LEVELS = [...LEVELS, 'starter'];

export const info: GameInfo<CalculeteSettings> = {
  id: 'calculete',
  get title() {
    return t('Calculete');
  },
  get tagline() {
    return t('Pick the right answer, fast');
  },
  picture,
  colour: '#ffc53d',
  position: 1,
  get boards() {
    return [
      ...BOARD_LEVELS.map((level) => ({
        id: `classic-${level}`,
        label: t('Classic, {level}', { level: levelPhrase(level) }),
      })),
      ...BOARD_LEVELS.map((level) => ({
        id: `bonus-${level}`,
        label: t('Time bonus, {level}', { level: levelPhrase(level) }),
      })),
    ];
  },
  describe(settings) {
    const level = levelPhrase(settings.level);
    if (settings.mode === 'bonus') return t('time bonus, {level}', { level });
    return settings.mode === 'custom' ? t('custom, {level}', { level }) : level;
  },
  format({ score }) {
    const value = typeset(formatNumber(score));
    return {
      value,
      unit: plural(score, 'point', 'points'),
      text: plural(score, '{count} point', '{count} points', { count: value }),
    };
  },
};
