import type { Outcome, Round, Settings } from '../../../engine/record';
import { formatNumber, t } from '../../../locales/text';
import { typeset, withAnswer } from '../rules/problem';

export interface Series {
  label: string;
  /** The game's own colour if absent. */
  colour?: string;
  /** Undefined for a game that has no such figure. */
  of: (outcome: Outcome) => number | undefined;
}

export interface Chart {
  title: string;
  series: Series[];
  /** Words a figure with its unit: "85%". */
  format?: (value: number) => string;
  /** The top of the scale, where it has a natural one. */
  most?: number;
}

/** One of `Rules.measures`, by which players are compared. */
export interface Measure {
  name: string;
  label: string;
  format?: (value: number) => string;
  lowerIsBetter?: boolean;
}

/** How the progress page shows a game. Its `ui/charts.ts` exports those parts that differ from the defaults. */
export interface GameCharts<S extends Settings = Settings> {
  /** Personal bests are marked on the first. */
  charts: Chart[];
  measures: Measure[];
  /** Whether to show how long the player takes over each operator. */
  hasOperatorSpeeds?: boolean;
  /** A round that was a sum keeps it apart: `text` has a `{sum}` where it is to be drawn. */
  describeRound(round: Round): string | { text: string; sum: string };
  /** For a game whose settings are steps of one ladder, and so belong in one chart. */
  ladder?: {
    /** A few words for the whole ladder that these settings are on, if they are on one. */
    describe(settings: S): string | undefined;
    /** Its standard settings, which have distributions. */
    steps(settings?: S): S[];
  };
}

const DEFAULTS: GameCharts = {
  get charts(): Chart[] {
    return [{ title: t('Score'), series: [{ label: t('Score'), of: ({ score }) => score }] }];
  },
  get measures(): Measure[] {
    return [{ name: 'score', label: t('Score') }];
  },
  describeRound({ subject, expected, given, right }) {
    if (expected === null) return given === null ? subject : `${subject}: ${formatNumber(given)}`;
    const sum = typeset(withAnswer(subject, expected));
    if (right) return { text: '{sum}', sum };
    return { text: given === null ? t('{sum}, skipped') : t('{sum}, not {given}', { given }), sum };
  },
};

const own = import.meta.glob<Partial<GameCharts>>('../../*/ui/charts.ts', {
  eager: true,
  import: 'charts',
});

export function chartsFor(game: string): GameCharts {
  return { ...DEFAULTS, ...own[`../../${game}/ui/charts.ts`] };
}
