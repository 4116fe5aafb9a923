// Adds four unranked variants: self-paced, several squares, reversed and arithmetic.
import * as v from 'valibot';
import type { GameRecord, Ms } from '../../../engine/record';
import type { Rules } from '../../../engine/rules';
import { wholeNumber } from '../../../engine/schema';
import { arithmeticResult, drawNumbers, judgeAnswer, LARGEST_ANSWER } from './arithmetic';
import { CUES, SQUARES, type Cue, type Track } from './cues';
import { firstState, isScored, judgePresses, nextRound, press } from './rounds';
import type { SmartipantsView, State } from './rounds';
import { sortKeyOf } from './scoring';
import { drawTrials, type Trial } from './sequence';
import { ROUND_TIME, STANDARD_ROUNDS } from './settings';
import { addSquares } from './squares';
import { smartipants } from './v1';
import { allSettingsSchema, isVariant, ladderOf, tracksOf } from './variants';
import type { NBackSettings, VariantSettings } from './variants';

/** The blank between two rounds that wait, so that two equal ones are seen as two. */
const BLANK: Ms = 400;
/** Longer, since the answer is marked in it. */
const ARITHMETIC_BLANK: Ms = 700;

/** `next` ends a round that waits, and a number answers one of arithmetic. */
export type NBackInput = Track | 'next' | number;

function drawVariant(settings: VariantSettings, seed: string): Trial[] {
  const { n } = settings;
  const drawCues = (cues: Cue[], backOf?: (round: number) => number): Trial[] =>
    drawTrials(
      { mode: 'standard', cues, n, variable: false, roundMs: ROUND_TIME.initial },
      seed,
      backOf,
    );
  switch (settings.mode) {
    case 'self-paced':
      return drawCues(settings.cues);
    case 'squares':
      return addSquares(drawCues(settings.audio ? ['audio'] : []), settings.squares, n, seed);
    case 'reversed':
      // A block's first round meets the last of the block before it, its second the last but one…
      return drawCues(settings.cues, (round) => 2 * (round % n) + 1);
    case 'arithmetic':
      return drawNumbers(n, settings.operators, seed);
  }
}

function start(settings: NBackSettings, seed: string): State {
  if (!isVariant(settings)) return smartipants.start(settings, seed);
  return firstState({
    n: settings.n,
    tracks: tracksOf(settings),
    trials: drawVariant(settings, seed),
    roundMs: 'paceMs' in settings ? settings.paceMs : null,
  });
}

function isArithmetic({ tracks }: State): boolean {
  return tracks.length === 0;
}

function play(state: State, input: NBackInput, seat: number, at: Ms): State | null {
  const waits = state.roundMs === null;
  if (waits && !state.showing) return null;
  const needsAnswer = isArithmetic(state) && isScored(state);
  if (typeof input === 'number') {
    if (!needsAnswer) return null;
    return nextRound(state, [judgeAnswer(state, input, at)], at + ARITHMETIC_BLANK);
  }
  if (input !== 'next') return press(state, input, seat, at);
  return waits && !needsAnswer ? nextRound(state, judgePresses(state, at), at + BLANK) : null;
}

function view(state: State, seat: number): SmartipantsView {
  const seen = smartipants.view(state, seat);
  const last = state.rounds.at(-1);
  if (!isArithmetic(state) || state.showing || !last) return seen;
  return { ...seen, answer: { right: last.right, expected: last.expected, given: last.given } };
}

function sortKey(record: GameRecord<NBackSettings>): number | null {
  const { settings, result } = record;
  if (!isVariant(settings)) return smartipants.sortKey({ ...record, settings });
  return sortKeyOf(settings.n, result, STANDARD_ROUNDS * Math.max(1, tracksOf(settings).length));
}

export const smartipantsTwo: Rules<NBackSettings, State, NBackInput, SmartipantsView> = {
  ...smartipants,
  version: 2,
  settings: allSettingsSchema,
  input: v.union([v.picklist([...CUES, ...SQUARES, 'next']), wholeNumber(0, LARGEST_ANSWER)]),
  start,
  play,
  view,
  result: (state, seat, at) =>
    isArithmetic(state) ? arithmeticResult(state) : smartipants.result(state, seat, at),
  category(settings) {
    if (!isVariant(settings)) return smartipants.category(settings);
    const pace = 'paceMs' in settings ? `-${settings.paceMs}` : '';
    return { setting: `${ladderOf(settings)}-${settings.n}${pace}`, board: null };
  },
  sortKey,
};
