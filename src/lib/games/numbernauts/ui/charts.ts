import { t } from '../../../locales/text';
import { typeset } from '../../shared/rules/problem';
import type { GameCharts } from '../../shared/ui/charts';
import { criterionFor, criterionName } from './criterion-text';

export const charts: Partial<GameCharts> = {
  describeRound({ subject, expected, given }) {
    if (expected !== null) {
      return {
        text: '{sum}',
        sum: `${typeset(subject)} ${expected === given ? '=' : '≠'} ${given}`,
      };
    }
    const known = criterionFor(subject);
    // A newer version of the rules may have criteria that this one lacks.
    const criterion = known ? criterionName(known) : t('Another rule');
    return given === null ? criterion : t('{criterion}: {number}', { criterion, number: given });
  },
};
