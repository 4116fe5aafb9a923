import picture from 'virtual:picture/stopwatch';
import { formatNumber, t } from '../../locales/text';
import type { GameInfo } from '../game';
import { QUESTIONS, type CheckSettings } from './rules/v1';

export const info: GameInfo<CheckSettings> = {
  id: 'tables-check',
  get title() {
    return t('Tables check');
  },
  get tagline() {
    return t('25 questions, 6 seconds each');
  },
  picture,
  colour: '#5eead4',
  position: 102,
  boards: [],
  describe: () => t('25 questions'),
  format: ({ score }) => ({
    value: formatNumber(score),
    unit: t('out of {most}', { most: QUESTIONS }),
    text: t('{score} out of {most}', { score, most: QUESTIONS }),
  }),
};
