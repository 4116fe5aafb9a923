import type { Category, Rules } from '../../engine/rules';
import { wholeNumber } from '../../engine/schema';
import { objectionToPauses } from '../../engine/standing';
import {
  answer,
  quizTimer,
  quizView,
  startQuiz,
  type Quiz,
  type QuizView,
} from '../arithmetic/quiz';
import { objectionToSpeed, tally } from '../arithmetic/tally';
import { drawQuestion, FULL_DECK, type Deck } from './questions';
import {
  lengthOf,
  operatorsOf,
  settingsSchema,
  stakesOf,
  type CalculeteSettings,
} from './settings';

interface Source {
  settings: CalculeteSettings;
  seed: string;
  deck: Deck;
}

type State = Quiz & Source;

function draw({ settings, seed, deck }: Source): Pick<State, 'question' | 'deck'> {
  return drawQuestion(seed, settings.level, operatorsOf(settings), deck);
}

function category(settings: CalculeteSettings): Category {
  if (settings.mode !== 'custom') {
    const board = `${settings.mode}-${settings.level}`;
    return { setting: board, board };
  }
  const { level, operators, rightPoints, wrongPoints } = settings;
  const length = settings.timed
    ? `${settings.seconds}s-${settings.rightSeconds}-${settings.wrongSeconds}`
    : `${settings.questions}q`;
  const setting = `custom-${level}-${operators.join('')}-${rightPoints}-${wrongPoints}-${length}`;
  return { setting, board: null };
}

export const calculete: Rules<CalculeteSettings, State, number, QuizView> = {
  id: 'calculete',
  version: 1,
  settings: settingsSchema,
  input: wholeNumber(0, 2),
  seats: () => 1,
  start: (settings, seed) => ({
    settings,
    seed,
    ...startQuiz(lengthOf(settings)),
    ...draw({ settings, seed, deck: FULL_DECK }),
  }),
  play: (state, chosen, _seat, at) =>
    answer(state, chosen, at, (right) => stakesOf(state.settings, right, at)),
  timer: (state) => quizTimer(state, draw),
  isOver: (state) => state.over,
  view: quizView,
  result: (state) => tally(state.score, state.rounds),
  category,
  sortKey: (record) => record.result.score,
  objection(record) {
    const { right, wrong } = record.result.stats;
    if (right + wrong === 0) return 'A game with no answers stays off the Everyone board.';
    if (wrong >= right)
      return 'Half or more of the answers were wrong, so this stays off the Everyone board.';
    return objectionToPauses(record) ?? objectionToSpeed(record);
  },
};
