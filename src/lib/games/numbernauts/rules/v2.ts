import * as v from 'valibot';
import type { Ms } from '../../../engine/record';
import type { Rules } from '../../../engine/rules';
import { wholeNumber } from '../../../engine/schema';
import { answerTo } from '../../shared/rules/problem';
import { dealEquals } from './equals';
import { settingsSchema, type NumbernautsInput, type State } from './state';
import { dealLevel, implausibilityUnder, numbernauts, type NumbernautsView } from './v1';

/** The modes that climb from level to level. Each has a leaderboard. */
export const RUN_MODES = ['classic', 'arcade', 'equals'] as const;
export type RunMode = (typeof RUN_MODES)[number];

export const HIGHEST_FIRST_LEVEL = 999;
/** For each sum collected. About two are worked out for it, and a player may do that before walking. */
const QUICKEST_SUM: Ms = 450;

const settings = v.variant('mode', [
  ...settingsSchema.options,
  v.object({ mode: v.literal('equals') }),
  v.object({
    mode: v.literal('from-level'),
    run: v.picklist(RUN_MODES),
    level: wholeNumber(1, HIGHEST_FIRST_LEVEL),
  }),
]);

export type NumbernautsSettings = v.InferOutput<typeof settings>;

/** Whose levels a game climbs, if it climbs any. */
export function runOf(chosen: NumbernautsSettings): RunMode | undefined {
  return chosen.mode === 'from-level' ? chosen.run : RUN_MODES.find((run) => run === chosen.mode);
}

/** A cell holds the value of its sum, so walking and collecting work as they do with numbers. */
function withSums(state: State): State {
  const equals = dealEquals(state.seed, state.level);
  return { ...state, equals, cells: equals.sums.map(answerTo) };
}

function startRun(run: RunMode, level: number, seed: string): State {
  const plain = { mode: run === 'equals' ? 'classic' : run } as const;
  const state = { ...numbernauts.start(plain, seed), ...dealLevel(plain, seed, level, 0) };
  return run === 'equals' ? withSums(state) : state;
}

/** Adds Equals, and practice from any level. */
export const numbernautsTwo: Rules<NumbernautsSettings, State, NumbernautsInput, NumbernautsView> =
  {
    ...numbernauts,
    version: 2,
    settings,
    seats: (chosen) => (chosen.mode === 'versus' ? numbernauts.seats(chosen) : 1),
    start(chosen, seed) {
      if (chosen.mode === 'equals') return startRun('equals', 1, seed);
      if (chosen.mode === 'from-level') return startRun(chosen.run, chosen.level, seed);
      return numbernauts.start(chosen, seed);
    },
    play(state, input, seat, at) {
      const next = numbernauts.play(state, input, seat, at);
      return next?.equals && input === 'next' ? withSums(next) : next;
    },
    view(state, seat) {
      const { equals } = state;
      return { ...numbernauts.view(state, seat), ...(equals && { equals }) };
    },
    result(state, seat, at) {
      const result = numbernauts.result(state, seat, at);
      const { level, lives } = result.stats;
      return state.equals ? { ...result, stats: { level, lives } } : result;
    },
    category(chosen) {
      if (chosen.mode === 'equals') return { setting: 'equals', board: 'equals' };
      if (chosen.mode !== 'from-level') return numbernauts.category(chosen);
      return { setting: `${chosen.run}-from-${chosen.level}`, board: null };
    },
    sortKey: (record) => record.result.score,
    implausibility: ({ settings: chosen, result }) =>
      implausibilityUnder(result.rounds, runOf(chosen) === 'equals' ? QUICKEST_SUM : undefined),
  };
