import { stream } from '../../../engine/random';
import type { Round } from '../../../engine/record';
import type { Rules } from '../../../engine/rules';
import { wholeNumber } from '../../../engine/schema';
import { choicesFor } from '../../shared/rules/choices';
import { problemOf } from '../../shared/rules/facts';
import { swapped } from '../../shared/rules/problem';
import {
  answer,
  quizTimer,
  quizView,
  startQuiz,
  type Quiz,
  type QuizView,
} from '../../shared/rules/quiz';
import { implausibleSpeed, tally } from '../../shared/rules/tally';
import { allowedFacts, QUESTIONS, settingsSchema, type PracticeSettings } from './settings';

const CHOICE_LIMITS = { least: 1, most: 170, sameLastDigit: 10 };
/** A missed fact is asked again this many questions later. */
const RETRY_AFTER = 3;

interface Source {
  seed: string;
  facts: string[];
  /** How many of `facts` have been asked. */
  cursor: number;
  rounds: Round[];
}

type State = Quiz & Source;

/** The fact that is due again. A second miss waits for the next game, so that none nags. */
function dueAgain(rounds: Round[]): string | undefined {
  const [earlier, missed] = [rounds.at(-2 * RETRY_AFTER), rounds.at(-RETRY_AFTER)];
  return missed && !missed.right && earlier?.fact !== missed.fact ? missed.fact : undefined;
}

function draw({ seed, facts, cursor, rounds }: Source): Pick<State, 'question' | 'cursor'> {
  const retry = dueAgain(rounds);
  const random = stream(seed, retry ? 'retry' : 'question', cursor);
  const written = problemOf(retry ?? facts[cursor % facts.length]);
  const problem = random.chance(50) ? swapped(written) : written;
  const question = { problem, choices: choicesFor(problem, CHOICE_LIMITS, random) };
  return { question, cursor: retry ? cursor : cursor + 1 };
}

export const practice: Rules<PracticeSettings, State, number, QuizView> = {
  id: 'practice',
  version: 1,
  settings: settingsSchema,
  input: wholeNumber(0, 2),
  seats: () => 1,
  start(settings, seed) {
    const { timed, facts: chosen } = settings;
    const facts =
      chosen.length > 0 ? chosen : stream(seed, 'facts').shuffle(allowedFacts(settings));
    const length = { startingTime: timed ? 60_000 : null, questionLimit: timed ? null : QUESTIONS };
    return { seed, facts, ...startQuiz(length), ...draw({ seed, facts, cursor: 0, rounds: [] }) };
  },
  play: (state, chosen, _seat, at) =>
    answer(state, chosen, at, (right) => ({ points: Number(right), time: 0 })),
  timer: (state) => quizTimer(state, draw),
  isOver: (state) => state.over,
  view: quizView,
  result: (state) => tally(state.score, state.rounds),
  category(settings) {
    const source = settings.mode === 'tables' ? settings.tables.join('.') : 'weak';
    return { setting: `${source}-${settings.timed ? 'timed' : 'untimed'}`, board: null };
  },
  sortKey: (record) => record.result.score,
  implausibility: implausibleSpeed,
};
