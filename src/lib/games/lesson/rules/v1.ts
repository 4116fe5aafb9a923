import * as v from 'valibot';
import { stream } from '../../../engine/random';
import type { Ms, Result, Round } from '../../../engine/record';
import type { Rules } from '../../../engine/rules';
import { wholeNumber } from '../../../engine/schema';
import { GAP, LARGEST_ANSWER, problemOfFact, type FactId } from '../../shared/rules/fact-id';
import {
  factsToTeach,
  knownFacts,
  settingsSchema,
  type LessonSettings,
} from '../../shared/rules/lesson-plan';
import { stageOfFact, STAGES } from '../../shared/rules/path';
import { questionOf, solve, swapped, type Problem } from '../../shared/rules/problem';
import { median } from '../../shared/rules/tally';
import { MOST_QUESTIONS, nextProbe, placeOf, type Probe } from './placement';
import {
  afterTurn,
  isAllSteady,
  nextTurn,
  rightsOwed,
  startSchedule,
  type Schedule,
} from './schedule';

/** What one step can add to the bar. Walking away does not finish a lesson. */
const SHORTEST_STEP: Ms = 2000;
const LONGEST_STEP: Ms = 45_000;
/** Fixing ends when every miss is steady, or after this long. */
const LONGEST_FIX: Ms = 5 * 60_000;
/** No fact is shown with fewer steps than this to go. */
const STEPS_FOR_A_NEW_FACT = 6;
const GAP_PERCENT = 20;
const FEWEST_TIMED_ANSWERS = 5;

/** `typing` marks the first key of an answer, by which typing time is told from thinking time. */
export type LessonInput = number | 'unknown' | 'typing';

interface Step {
  /** A new fact is shown and a miss is taught. Both go on when the answer is typed. */
  step: 'ask' | 'show' | 'teach';
  fact: FactId;
  problem: Problem;
  /** Whether the right operand is what is asked for. */
  gap: boolean;
  /** The miss that is being taught. */
  given: number | null;
  /** Wrong copies of an answer that is in view. */
  tries: number;
}

interface State {
  settings: LessonSettings;
  seed: string;
  known: FactId[];
  schedule: Schedule;
  probes: Probe[];
  current: Step;
  number: number;
  since: Ms;
  typingSince: Ms | null;
  /** The time from one key to the next, in each right answer. */
  keyTimes: Ms[];
  last: 'right' | 'wrong' | null;
  spent: Ms;
  /** It never falls, though a miss adds to what is left to fix. */
  progress: number;
  shown: number;
  rounds: Round[];
  over: boolean;
}

export interface LessonView extends Step, Pick<State, 'last'> {
  mode: LessonSettings['mode'];
  /** Counts from 1, and changes with every step. */
  number: number;
  question: string;
  /** Null while it is asked for. */
  answer: number | null;
  /** From 0 to 1. */
  progress: number;
}

function subjectOf({ problem, gap }: Step): string {
  return questionOf(gap ? { ...problem, missing: 'right' } : problem);
}

function answerIn({ problem, gap }: Step): number {
  return gap ? problem.right : solve(problem);
}

function lengthOf(settings: LessonSettings): Ms {
  return settings.mode === 'lesson' ? settings.minutes * 60_000 : LONGEST_FIX;
}

function stepFor(step: Step['step'], fact: FactId, problem = problemOfFact(fact)): Step {
  return { step, fact, problem, gap: false, given: null, tries: 0 };
}

function progressOf({ settings, schedule, rounds, spent, shown }: State): number {
  if (settings.mode === 'placement') return rounds.length / MOST_QUESTIONS;
  const byTime = Math.min(1, spent / lengthOf(settings));
  if (settings.mode === 'lesson') return byTime;
  // Each fact is shown once and answered twice.
  return Math.max(byTime, (3 * shown - rightsOwed(schedule)) / (3 * factsToTeach(settings).length));
}

function begin(state: State, current: Step, at: Ms): State {
  const progress = Math.max(state.progress, progressOf(state));
  return { ...state, current, progress, number: state.number + 1, since: at, typingSince: null };
}

function goOn(state: State, at: Ms): State {
  const { settings, spent, number, rounds } = state;
  const random = stream(state.seed, 'step', number);
  const ask = (fact: FactId): Step => {
    const written = problemOfFact(fact);
    return stepFor('ask', fact, random.chance(50) ? swapped(written) : written);
  };
  if (settings.mode === 'placement') {
    const probe = nextProbe(settings.start, state.probes, random);
    return probe ? begin(state, ask(probe.fact), at) : { ...state, over: true };
  }

  const left = lengthOf(settings) - spent;
  const isFixed = settings.mode === 'fix' && isAllSteady(state.schedule);
  if (left <= 0 || isFixed) return { ...state, over: true };
  const mayShow = left * number >= spent * STEPS_FOR_A_NEW_FACT;
  const { schedule, fact, isNew } = nextTurn(state.schedule, rounds, mayShow);
  if (isNew) return begin({ ...state, schedule }, stepFor('show', fact), at);
  const isSure = state.known.includes(fact) && !schedule.taught.some((each) => each.fact === fact);
  const step = { ...ask(fact), gap: isSure && random.chance(GAP_PERCENT) };
  return begin({ ...state, schedule }, step, at);
}

function start(settings: LessonSettings, seed: string): State {
  const known = [...knownFacts(settings)];
  const schedule = startSchedule({
    teach: factsToTeach(settings),
    review: settings.mode === 'lesson' ? settings.review : [],
    steady: settings.mode === 'placement' ? [] : settings.steady,
    safe: known,
  });
  const state: State = {
    ...{ settings, seed, known, schedule, probes: [], progress: 0 },
    ...{ current: stepFor('ask', STAGES[0].facts[0]), number: 0, since: 0, typingSince: null },
    ...{ keyTimes: [], last: null, spent: 0, shown: 0, rounds: [], over: false },
  };
  return goOn(state, 0);
}

/** Counts the time of the step that ends. */
function endStep(state: State, right: boolean, at: Ms): State {
  const { current, since, typingSince, keyTimes } = state;
  const spent = state.spent + Math.min(Math.max(at - since, SHORTEST_STEP), LONGEST_STEP);
  const last = right ? 'right' : 'wrong';
  if (!right || typingSince === null || current.tries > 0) return { ...state, spent, last };
  const keyTime = Math.floor((at - typingSince) / String(answerIn(current)).length);
  return { ...state, spent, last, keyTimes: [...keyTimes, keyTime] };
}

function answer(before: State, given: number | null, at: Ms): State {
  const { current, since, rounds, probes, schedule } = before;
  const { fact, problem } = current;
  const expected = answerIn(current);
  const right = given === expected;
  const round = { at, took: at - since, right, subject: subjectOf(current), expected, given };
  const state = { ...endStep(before, right, at), rounds: [...rounds, round] };
  if (state.settings.mode === 'placement') {
    const probe = { fact, stage: stageOfFact(fact)?.index ?? 0, right };
    return goOn({ ...state, last: null, probes: [...probes, probe] }, at);
  }
  const next = { ...state, schedule: afterTurn(schedule, fact, right) };
  return right ? goOn(next, at) : begin(next, { ...stepFor('teach', fact, problem), given }, at);
}

function copy(before: State, typed: number, at: Ms): State {
  const { current, schedule, shown } = before;
  if (typed !== answerIn(current)) {
    return { ...before, last: 'wrong', current: { ...current, tries: current.tries + 1 } };
  }
  const state = endStep(before, true, at);
  if (current.step === 'teach') return goOn(state, at);
  return goOn(
    { ...state, shown: shown + 1, schedule: afterTurn(schedule, current.fact, false) },
    at,
  );
}

function play(state: State, input: LessonInput, _seat: number, at: Ms): State | null {
  if (input === 'typing') return state.typingSince === null ? { ...state, typingSince: at } : null;
  if (state.current.step === 'ask') return answer(state, input === 'unknown' ? null : input, at);
  return input === 'unknown' ? null : copy(state, input, at);
}

function result({ settings, probes, rounds, keyTimes, shown, over }: State): Result {
  const right = rounds.filter((round) => round.right).length;
  const stats: Result['stats'] = { right, wrong: rounds.length - right, shown };
  if (keyTimes.length >= FEWEST_TIMED_ANSWERS) stats.keyMs = median(keyTimes);
  if (settings.mode === 'placement' && over) stats.place = placeOf(settings.start, probes);
  return { score: right, stats, rounds };
}

export const lesson: Rules<LessonSettings, State, LessonInput, LessonView> = {
  id: 'lesson',
  version: 1,
  settings: settingsSchema,
  input: v.union([wholeNumber(0, LARGEST_ANSWER), v.picklist(['unknown', 'typing'])]),
  seats: () => 1,
  start,
  play,
  timer: () => null,
  isOver: (state) => state.over,
  view: (state) => ({
    ...state.current,
    mode: state.settings.mode,
    number: state.number,
    question: subjectOf(state.current).replace('?', GAP),
    answer: state.current.step === 'ask' ? null : answerIn(state.current),
    last: state.last,
    progress: state.over ? 1 : state.progress,
  }),
  result,
  category: ({ mode }) => ({ setting: mode, board: null }),
  sortKey: () => null,
  implausibility: () => null,
};
