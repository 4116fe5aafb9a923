// It uses no bots, so that tuning a computer player never changes a pinned hash.
import { createHash } from 'node:crypto';
import { Match } from '../lib/engine/match';
import { range } from '../lib/engine/random';
import type { Deal, Settings } from '../lib/engine/record';
import type { Rules } from '../lib/engine/rules';
import type { LessonView } from '../lib/games/lesson/rules/v1';
import type { RaceView } from '../lib/games/math-race/rules/v1';
import { FITTING_COUNT } from '../lib/games/numbernauts/rules/level';
import type { State as NumbernautsState } from '../lib/games/numbernauts/rules/state';
import { answerTo, solve } from '../lib/games/shared/rules/problem';
import type { QuizView } from '../lib/games/shared/rules/quiz';

const SEEDS = range(1, 40).map((index) => `deal${index}`);
const QUESTIONS = 50;
/** More than there are criteria, so that they go round again. */
const LEVELS = 40;
const ALIEN_MOVES = 8;

export type PinnedDeal = Omit<Deal, 'seed'> & { hash: string };

/** What a match would show a player, given the time. */
type Dealer = (match: Match, settings: Settings) => unknown;

/** Every fifth answer is wrong, since Practice then asks again. */
function quizQuestions(match: Match): unknown[] {
  const asked = [];
  while (!match.isOver && asked.length < QUESTIONS) {
    const { question, choices } = match.view(0) as QuizView;
    asked.push([question, choices]);
    const miss = Number(asked.length % 5 === 0);
    match.play((choices.indexOf(answerTo(question)) + miss) % choices.length, 0, match.at);
    match.advance(match.wakesAt);
  }
  return asked;
}

function raceQuestions(match: Match): string[] {
  return range(1, QUESTIONS).map(() => {
    const { question } = match.view(0) as RaceView;
    match.play(answerTo(question), 0, match.at);
    return question;
  });
}

/** Every fifth answer is a miss, since what a lesson asks depends on them. */
function lessonSteps(match: Match): unknown[] {
  const steps = [];
  while (!match.isOver && steps.length < QUESTIONS) {
    const { step, question, problem, gap } = match.view(0) as LessonView;
    steps.push([step, question]);
    const isMiss = step === 'ask' && steps.length % 5 === 0;
    match.play(isMiss ? 'unknown' : gap ? problem.right : solve(problem), 0, match.at);
  }
  return [steps, match.result(0).stats];
}

function numbernautsLevels({ rules, state: first }: Match, { mode }: Settings): unknown[] {
  let state = first as NumbernautsState;
  return range(1, mode === 'practice' || mode === 'versus' ? 2 : LEVELS).map(() => {
    const { criterion, cells, equals } = state;
    const aliens = range(1, ALIEN_MOVES).map(() => {
      state = (rules.timer(state)?.next() ?? state) as NumbernautsState;
      return state.aliens.map(({ cell, movesAt }) => [cell, movesAt]);
    });
    state = rules.play({ ...state, found: FITTING_COUNT }, 'next', 0, 0) as NumbernautsState;
    return [equals ?? criterion, cells, aliens];
  });
}

function cognizanceCards({ state }: Match): unknown {
  const { pictures, texts } = state as { pictures: unknown; texts?: unknown };
  return texts ? [pictures, texts] : pictures;
}

const DEALERS: Record<string, Dealer> = {
  calculete: quizQuestions,
  lesson: lessonSteps,
  'tables-check': ({ state }) => (state as { problems: unknown }).problems,
  practice: quizQuestions,
  'math-race': raceQuestions,
  numbernauts: numbernautsLevels,
  smartipants: ({ state }) => (state as { trials: unknown }).trials,
  cognizance: cognizanceCards,
};

/** A hash of what the rules deal for these settings, over many seeds. */
export function dealHash(rules: Rules, settings: Settings): string {
  const dealt = SEEDS.map((seed) => DEALERS[rules.id](new Match(rules, settings, seed), settings));
  return createHash('sha256').update(JSON.stringify(dealt)).digest('hex').slice(0, 16);
}
