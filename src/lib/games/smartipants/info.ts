import picture from 'virtual:picture/brain';
import { formatPercent } from '../../locales/format';
import { sentenceCase } from '../../locales/sentence-case';
import { notated, t } from '../../locales/text';
import type { GameInfo } from '../game';
import { typeset } from '../shared/rules/problem';
import { describeDay } from './day';
import { listCues } from './names';
import { boardOf, cueSets } from './rules/cues';
import { PASSING_ACCURACY } from './rules/scoring';
import type { NBackSettings } from './rules/variants';

const FIRST_LEADERBOARD = boardOf(['colour', 'audio'], false);

/** Rounded down, so that 79.9% never reads as a pass. */
export function percent(thousandths: number): string {
  return formatPercent(Math.floor(thousandths / 10) / 100);
}

function describe(settings: NBackSettings): string {
  const { n } = settings;
  if (settings.mode === 'arithmetic') {
    const operators = notated(typeset(settings.operators.join(' ')));
    return t('arithmetic {n}-back, {operators}', { n, operators });
  }
  if (settings.mode === 'squares') {
    const values = { n, squares: settings.squares };
    return settings.audio
      ? t('{n}-back, {squares} squares + audio', values)
      : t('{n}-back, {squares} squares', values);
  }
  const values = { n, cues: listCues(settings.cues) };
  if (settings.mode === 'self-paced') return t('self-paced {n}-back, {cues}', values);
  if (settings.mode === 'reversed') return t('reversed {n}-back, {cues}', values);
  if (settings.mode === 'practice') {
    return settings.variable
      ? t('practice, variable {n}-back, {cues}', values)
      : t('practice, {n}-back, {cues}', values);
  }
  return settings.variable ? t('variable {n}-back, {cues}', values) : t('{n}-back, {cues}', values);
}

export const info: GameInfo<NBackSettings> = {
  id: 'smartipants',
  get title() {
    return t('Smartipants');
  },
  get tagline() {
    return t('Remember n steps back');
  },
  picture,
  colour: '#b79cff',
  position: 3,
  boards: [false, true]
    .flatMap((variable) =>
      cueSets().map((cues) => ({
        id: boardOf(cues, variable),
        get label() {
          const names = sentenceCase(listCues(cues));
          return variable ? t('{cues}, variable n', { cues: names }) : names;
        },
      })),
    )
    .sort((a, b) => Number(b.id === FIRST_LEADERBOARD) - Number(a.id === FIRST_LEADERBOARD)),
  describe,
  describeDay,
  format({ stats }) {
    const values = { n: stats.n, accuracy: percent(stats.accuracy) };
    return {
      value: t('n {n}', values),
      unit: t('at {accuracy}', values),
      text: t('n {n} at {accuracy}', values),
    };
  },
  canBeBest: ({ stats }) => stats.accuracy >= PASSING_ACCURACY,
};
