import * as v from 'valibot';
import type { Ms, Round } from '../../../engine/record';
import type { Rules } from '../../../engine/rules';
import { wholeNumber } from '../../../engine/schema';
import { drawCheck } from '../../shared/rules/check-draw';
import { questionOf, roundOf, type Problem } from '../../shared/rules/problem';
import { implausibleSpeed, tally } from '../../shared/rules/tally';

export const PRACTICE_QUESTIONS = 3;
export const QUESTIONS = 25;
export const ANSWER_TIME: Ms = 6000;
const REST: Ms = 3000;

export type CheckSettings = Record<string, never>;
/** A number is what stands in the field now, since that is the answer when the time runs out. */
export type CheckInput = number | 'clear' | 'enter' | 'start';

/** After the practice, the check is `waiting` for the player to start it. */
type Step = 'asking' | 'resting' | 'waiting' | 'over';

interface State {
  problems: Problem[];
  index: number;
  step: Step;
  since: Ms;
  typed: number | null;
  rounds: Round[];
}

export interface CheckView {
  step: Step;
  question: string | null;
  typed: number | null;
  isPractice: boolean;
  /** Of the question that is asked or comes next, from 1, in the practice or in the check. */
  number: number;
  /** When the question or the rest ends. */
  until: Ms;
}

function endOf({ step, since }: State): Ms {
  return since + (step === 'asking' ? ANSWER_TIME : REST);
}

function submit(state: State, at: Ms): State {
  const { problems, index, typed, since } = state;
  const counts = index >= PRACTICE_QUESTIONS;
  const rounds = counts ? [...state.rounds, roundOf(problems[index], typed, since, at)] : [];
  const next = index + 1;
  const step =
    next === problems.length ? 'over' : next === PRACTICE_QUESTIONS ? 'waiting' : 'resting';
  return { problems, index: next, step, since: at, typed: null, rounds };
}

export const tablesCheck: Rules<CheckSettings, State, CheckInput, CheckView> = {
  id: 'tables-check',
  version: 1,
  settings: v.object({}),
  input: v.union([wholeNumber(0, 999), v.picklist(['clear', 'enter', 'start'])]),
  seats: () => 1,
  start(_settings, seed) {
    const { practice, questions } = drawCheck(seed);
    const problems = [...practice, ...questions];
    return { problems, index: 0, step: 'asking', since: 0, typed: null, rounds: [] };
  },
  play(state, input, _seat, at) {
    if (input === 'start')
      return state.step === 'waiting' ? { ...state, step: 'resting', since: at } : null;
    if (state.step !== 'asking') return null;
    if (input === 'enter') return state.typed === null ? null : submit(state, at);
    const typed = input === 'clear' ? null : input;
    return typed === state.typed ? null : { ...state, typed };
  },
  timer(state) {
    const at = endOf(state);
    if (state.step === 'asking') return { at, next: () => submit(state, at) };
    if (state.step !== 'resting') return null;
    return { at, next: () => ({ ...state, step: 'asking', since: at }) };
  },
  isOver: ({ step }) => step === 'over',
  view(state) {
    const { step, problems, index, typed } = state;
    const isPractice = index < PRACTICE_QUESTIONS;
    return {
      step,
      question: step === 'asking' ? questionOf(problems[index]) : null,
      typed,
      isPractice,
      number: Math.min(index + 1, problems.length) - (isPractice ? 0 : PRACTICE_QUESTIONS),
      until: endOf(state),
    };
  },
  result({ rounds }) {
    const result = tally(rounds.filter(({ right }) => right).length, rounds);
    const unanswered = rounds.filter(({ given }) => given === null).length;
    return unanswered > 0 ? { ...result, stats: { ...result.stats, unanswered } } : result;
  },
  category: () => ({ setting: 'check', board: null }),
  sortKey: (record) => record.result.score,
  implausibility: implausibleSpeed,
};
