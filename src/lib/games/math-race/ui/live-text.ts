import type { Settings } from '../../../engine/record';
import { t } from '../../../locales/text';
import type { LiveText } from '../../live-game';
import { operatorOptions, tableOptions } from '../../shared/ui/options';
import { RACE_OPERATORS } from '../rules/settings';

const isCustom = ({ level }: Settings): boolean => level === 'custom';

export function liveText(): LiveText {
  return {
    pitch: t('Up to 40 players, 60 seconds'),
    choices: [
      {
        field: 'level',
        label: t('Difficulty'),
        options: [
          { value: 'easy', label: t('Easy') },
          { value: 'medium', label: t('Medium') },
          { value: 'hard', label: t('Hard') },
          { value: 'custom', label: t('Choose tables') },
        ],
      },
      {
        field: 'operators',
        label: t('Operators'),
        options: operatorOptions(RACE_OPERATORS),
        shownFor: isCustom,
      },
      { field: 'tables', label: t('Tables'), options: tableOptions(), shownFor: isCustom },
    ],
    levelLabels: {
      'add-10': t('Adding to 10'),
      'add-20': t('Adding to 20'),
      'add-take': t('Adding and taking away'),
      'first-tables': t('Times 2, 5 and 10'),
      'more-tables': t('Times 2, 3, 4, 5 and 10'),
      'all-tables': t('All times tables'),
      medium: t('Tables and sums to 100'),
      hard: t('Big numbers'),
    },
    figureLabels: {
      Right: t('Right'),
      Wrong: t('Wrong'),
      'Longest streak': t('Longest streak'),
      'Median time (ms)': t('Median time (ms)'),
    },
  };
}
