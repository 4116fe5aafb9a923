import * as v from 'valibot';
import type { Ms, Round, Settings } from '../../../engine/record';
import type { Rules, Timer } from '../../../engine/rules';
import { wholeNumber } from '../../../engine/schema';
import { unrankedIfPaused } from '../../../engine/unranked-reason';
import { questionOf, roundOf, type Problem } from '../../shared/rules/problem';
import { implausibleSpeed, tally } from '../../shared/rules/tally';

const LARGEST_ANSWER = 999_999;
export const POINTS = 10;
const FREE_MISTAKES = 3;
const WAIT_AFTER_MISTAKES: Ms = 1000;
const SKIP_WAIT: Ms = 3000;

export type RaceInput = number | 'skip';

export interface RaceState<S> {
  settings: S;
  seed: string;
  index: number;
  problem: Problem;
  askedAt: Ms;
  mistakes: number;
  readyAt: Ms;
  skipping: boolean;
  solved: number;
  rounds: Round[];
  over: boolean;
}

export interface RaceView {
  /** Counts from 0, and changes with every new problem. */
  index: number;
  question: string;
  /** Wrong answers to this problem. */
  mistakes: number;
  /** No answer counts before this. */
  readyAt: Ms;
  skipping: boolean;
  score: number;
  solved: number;
  deadline: Ms;
}

/** What one version of the rules decides. How a race is played is the same in all. */
interface Version<S extends Settings> extends Pick<Rules<S>, 'version' | 'settings' | 'category'> {
  lengthOf: (settings: S) => Ms;
  draw: (settings: S, seed: string, index: number, previous: Problem | null) => Problem;
}

export type RaceRules<S extends Settings> = Rules<S, RaceState<S>, RaceInput, RaceView>;

export function raceRules<S extends Settings>({
  lengthOf,
  draw,
  ...own
}: Version<S>): RaceRules<S> {
  type State = RaceState<S>;

  function askNext(state: State, at: Ms): State {
    const index = state.index + 1;
    const problem = draw(state.settings, state.seed, index, state.problem);
    return { ...state, index, problem, askedAt: at, mistakes: 0, readyAt: at, skipping: false };
  }

  function play(state: State, input: RaceInput, _seat: number, at: Ms): State | null {
    if (state.skipping || (input !== 'skip' && at < state.readyAt)) return null;
    const round = roundOf(state.problem, input === 'skip' ? null : input, state.askedAt, at);
    const rounds = [...state.rounds, round];
    if (input === 'skip') return { ...state, rounds, skipping: true, readyAt: at + SKIP_WAIT };
    if (round.right) return askNext({ ...state, rounds, solved: state.solved + 1 }, at);
    const mistakes = state.mistakes + 1;
    const readyAt = mistakes >= FREE_MISTAKES ? at + WAIT_AFTER_MISTAKES : at;
    return { ...state, rounds, mistakes, readyAt };
  }

  function timer(state: State): Timer<State> {
    const length = lengthOf(state.settings);
    return state.skipping && state.readyAt < length
      ? { at: state.readyAt, next: () => askNext(state, state.readyAt) }
      : { at: length, next: () => ({ ...state, over: true }) };
  }

  return {
    id: 'math-race',
    ...own,
    input: v.union([wholeNumber(-LARGEST_ANSWER, LARGEST_ANSWER), v.literal('skip')]),
    seats: () => 1,
    start: (settings, seed) => ({
      settings,
      seed,
      index: 0,
      problem: draw(settings, seed, 0, null),
      askedAt: 0,
      mistakes: 0,
      readyAt: 0,
      skipping: false,
      solved: 0,
      rounds: [],
      over: false,
    }),
    play,
    timer,
    isOver: (state) => state.over,
    view: ({ settings, index, problem, mistakes, readyAt, skipping, solved }) => ({
      index,
      question: questionOf(problem),
      mistakes,
      readyAt,
      skipping,
      score: solved * POINTS,
      solved,
      deadline: lengthOf(settings),
    }),
    result: (state) => tally(state.solved * POINTS, state.rounds),
    sortKey: (record) => record.result.score,
    unrankedReason: unrankedIfPaused,
    implausibility: implausibleSpeed,
  };
}
