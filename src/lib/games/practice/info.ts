import picture from 'virtual:picture/bullseye';
import { formatList } from '../../locales/format';
import { formatNumber, plural, t } from '../../locales/text';
import type { GameInfo } from '../game';
import type { PracticeSettings } from './rules/settings';

export const info: GameInfo<PracticeSettings> = {
  id: 'practice',
  get title() {
    return t('Practice');
  },
  get tagline() {
    return t('Practise my weak spots');
  },
  picture,
  colour: '#3ddc84',
  position: 100,
  boards: [],
  describe(settings) {
    if (settings.mode === 'weak') return settings.timed ? t('weak spots, timed') : t('weak spots');
    const count = settings.tables.length;
    const tables = formatList(settings.tables.map(formatNumber), 'unit');
    return settings.timed
      ? plural(count, 'table {tables}, timed', 'tables {tables}, timed', { tables })
      : plural(count, 'table {tables}', 'tables {tables}', { tables });
  },
  format: ({ score }) => ({
    value: formatNumber(score),
    unit: plural(score, 'right', 'right'),
    text: plural(score, '{count} right', '{count} right'),
  }),
};
