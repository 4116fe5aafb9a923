import * as v from 'valibot';
import { outrunsReaction } from '../../../engine/plausibility';
import type { Ms } from '../../../engine/record';
import type { Category, Rules } from '../../../engine/rules';
import { unrankedIfPaused } from '../../../engine/unranked-reason';
import { boardOf, CUES, type Cue } from './cues';
import { firstState, press, timer, view, type SmartipantsView, type State } from './rounds';
import { resultOf, sortKeyOf } from './scoring';
import { drawTrials } from './sequence';
import {
  ROUND_TIME,
  roundTimeOf,
  scoredRounds,
  settingsSchema,
  type SmartipantsSettings,
} from './settings';

const QUICKEST_HIT: Ms = 150;

function category(settings: SmartipantsSettings): Category {
  const board = boardOf(settings.cues, settings.variable);
  const setting = `${board}-${settings.n}`;
  if (settings.mode === 'standard') return { setting, board };
  const { rounds, paceMs, lures } = settings;
  return { setting: `${setting}-practice-${rounds}-${paceMs}-${lures}`, board: null };
}

export const smartipants: Rules<SmartipantsSettings, State, Cue, SmartipantsView> = {
  id: 'smartipants',
  version: 1,
  settings: settingsSchema,
  input: v.picklist(CUES),
  adminSettings: { roundMs: ROUND_TIME },
  seats: () => 1,
  start: (settings, seed) =>
    firstState({
      n: settings.n,
      tracks: settings.cues,
      trials: drawTrials(settings, seed),
      roundMs: roundTimeOf(settings),
    }),
  play: press,
  timer,
  isOver: (state) => state.over,
  view,
  result: (state) => resultOf(state.n, state.tracks, state.rounds),
  category,
  sortKey: ({ settings, result }) =>
    sortKeyOf(settings.n, result, scoredRounds(settings) * settings.cues.length),
  measures: ({ stats: { n: _n, ...accuracies } }) =>
    Object.fromEntries(
      Object.entries(accuracies).map(([name, thousandths]) => [name, Math.floor(thousandths / 10)]),
    ),
  unrankedReason: unrankedIfPaused,
  implausibility({ result: { rounds } }) {
    const hits = rounds.filter(({ right, given }) => right && given);
    return outrunsReaction(hits, QUICKEST_HIT) ? 'too-fast' : null;
  },
};
