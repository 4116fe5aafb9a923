import { range } from '../../../engine/random';
import { t } from '../../../locales/text';
import type { GameCharts, Series } from '../../shared/ui/charts';
import { cueName, listCues } from '../names';
import { CUES, type Cue, type Track } from '../rules/cues';
import { LARGEST_N, ROUND_TIME } from '../rules/settings';
import { isVariant, type NBackSettings } from '../rules/variants';
import { FIRST_DRAFT } from './draft';
import { verdictName, verdictOf } from './verdicts';

const LINE_COLOURS: Record<Cue, string> = {
  position: '#b79cff',
  colour: '#ff8fc7',
  image: '#ff9466',
  audio: '#4cd7f6',
  side: '#3ddc84',
};

const format = (percent: number): string => t('{percent}%', { percent });

export const charts: GameCharts<NBackSettings> = {
  get charts() {
    const accuracies = CUES.map((cue): Series => ({
      label: cueName(cue),
      colour: LINE_COLOURS[cue],
      of: ({ stats }) => (cue in stats ? Math.floor(stats[cue] / 10) : undefined),
    }));
    // Squares and arithmetic have none of the five cues, or only audio.
    const overall: Series = {
      label: t('All answers'),
      of: ({ stats }) =>
        'square1' in stats || !CUES.some((cue) => cue in stats)
          ? Math.floor(stats.accuracy / 10)
          : undefined,
    };
    const n: Series = { label: t('n'), of: ({ stats }) => stats.n };
    return [
      { title: n.label, series: [n] },
      { title: t('Accuracy'), format, most: 100, series: [...accuracies, overall] },
    ];
  },
  get measures() {
    return [
      { name: 'accuracy', label: t('Accuracy'), format },
      ...CUES.map((name) => ({ name, label: cueName(name), format })),
    ];
  },
  describeRound(round) {
    const { subject, right, expected, given } = round;
    if (subject !== 'number') {
      const verdict = verdictName(verdictOf(round));
      return t('{cue}: {verdict}', { cue: cueName(subject as Track), verdict });
    }
    const sum = String(expected);
    return { text: right ? '{sum}' : t('{sum}, not {given}', { given: given ?? 0 }), sum };
  },
  ladder: {
    describe(settings) {
      if (isVariant(settings)) return undefined;
      const cues = listCues(settings.cues);
      return settings.variable
        ? t('every variable n, {cues}', { cues })
        : t('every n, {cues}', { cues });
    },
    steps(settings) {
      const { cues, variable } = settings && !isVariant(settings) ? settings : FIRST_DRAFT;
      const roundMs = ROUND_TIME.initial;
      return range(1, LARGEST_N).map((n) => ({ mode: 'standard', cues, n, variable, roundMs }));
    },
  },
};
