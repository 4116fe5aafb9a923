import picture from 'virtual:picture/ringed-planet';
import { formatNumber, plural, t } from '../../locales/text';
import type { GameInfo } from '../game';
import type { LessonSettings } from '../shared/rules/lesson-plan';

export const info: GameInfo<LessonSettings> = {
  id: 'lesson',
  get title() {
    return t('Lesson');
  },
  get tagline() {
    return t('A few new facts each day');
  },
  picture,
  colour: '#5eead4',
  position: 101,
  boards: [],
  describe(settings) {
    if (settings.mode === 'lesson')
      return plural(settings.minutes, '{count} minute', '{count} minutes');
    return settings.mode === 'fix' ? t('fixing misses') : t('where to start');
  },
  format({ score, stats }) {
    // A placement shows no score.
    if ('place' in stats) return { value: '✓', unit: t('placed'), text: t('Placed') };
    const total = score + (stats.wrong ?? 0);
    return {
      value: formatNumber(score),
      unit: t('of {total} right', { total }),
      text: t('{score} of {total} right', { score, total }),
    };
  },
  canBeBest: () => false,
};
