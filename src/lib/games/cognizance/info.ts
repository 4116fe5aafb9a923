import picture from 'virtual:picture/owl';
import { minutesAndSeconds } from '../../locales/format';
import { formatNumber, plural, t } from '../../locales/text';
import type { GameInfo } from '../game';
import { levelName, levelPhrase } from '../shared/ui/levels';
import { SIZES } from './rules/settings';
import type { CognizanceSettings } from './rules/v2';

export const info: GameInfo<CognizanceSettings> = {
  id: 'cognizance',
  get title() {
    return t('Cognizance');
  },
  get tagline() {
    return t('Find the pairs');
  },
  picture,
  colour: '#ff8fc7',
  position: 5,
  get boards() {
    return SIZES.map((id) => ({ id, label: levelName(id) }));
  },
  describe: (settings) => {
    const size = levelPhrase(settings.size);
    return 'cards' in settings ? t('sums, {size}', { size }) : size;
  },
  // Some misses are luck, and a young memory makes a few more.
  canBeBest: ({ stats }) => stats.pairs > 0 && stats.avoidableMisses <= 2 * stats.pairs,
  format({ score, stats }) {
    const time = minutesAndSeconds(stats.timeMs);
    return {
      value: formatNumber(score),
      unit: plural(score, 'try in {time}', 'tries in {time}', { time }),
      text: plural(score, '{count} try in {time}', '{count} tries in {time}', { time }),
    };
  },
};
