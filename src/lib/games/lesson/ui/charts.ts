import type { Outcome } from '../../../engine/record';
import { formatPercent } from '../../../locales/format';
import { t } from '../../../locales/text';
import type { Chart, GameCharts } from '../../shared/ui/charts';

function percentRight({ stats }: Outcome): number | undefined {
  const total = stats.right + stats.wrong;
  return 'place' in stats || total === 0 ? undefined : Math.round((100 * stats.right) / total);
}

export const charts: Partial<GameCharts> = {
  get charts(): Chart[] {
    const title = t('Right answers');
    const format = (percent: number): string => formatPercent(percent / 100);
    return [{ title, format, most: 100, series: [{ label: title, of: percentRight }] }];
  },
};
