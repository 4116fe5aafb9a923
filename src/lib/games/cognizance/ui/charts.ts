import { t } from '../../../locales/text';
import type { Chart, GameCharts, Measure } from '../../shared/ui/charts';

export const charts: Partial<GameCharts> = {
  get charts(): Chart[] {
    return [
      { title: t('Tries'), series: [{ label: t('Tries'), of: ({ score }) => score }] },
      {
        title: t('Time'),
        format: (seconds) => t('{seconds} s', { seconds }),
        series: [{ label: t('Time'), of: ({ stats }) => stats.timeMs / 1000 }],
      },
    ];
  },
  get measures(): Measure[] {
    return [{ name: 'score', label: t('Tries'), lowerIsBetter: true }];
  },
  describeRound: ({ right }) => (right ? t('A pair') : t('No pair')),
};
