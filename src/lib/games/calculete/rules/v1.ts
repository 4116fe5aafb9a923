import type { GenericSchema } from 'valibot';
import type { Category, Rules } from '../../../engine/rules';
import { wholeNumber } from '../../../engine/schema';
import { unrankedIfPaused } from '../../../engine/unranked-reason';
import type { Level } from '../../shared/rules/problem';
import {
  answer,
  quizTimer,
  quizView,
  startQuiz,
  type Quiz,
  type QuizView,
} from '../../shared/rules/quiz';
import { implausibleSpeed, tally } from '../../shared/rules/tally';
import { drawQuestion, FULL_DECK, type Deck } from './questions';
import {
  lengthOf,
  operatorsOf,
  settingsSchema,
  stakesOf,
  type CalculeteSettings,
  type SettingsAt,
} from './settings';

export interface Source<S> {
  settings: S;
  seed: string;
  deck: Deck;
}

export type State<S> = Quiz & Source<S>;

type Drawn = Pick<Quiz, 'question'> & { deck: Deck };

export function draw({ settings, seed, deck }: Source<SettingsAt<Level>>): Drawn {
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

/** The versions differ only in their levels, and in what they ask at each. */
export function rulesWith<S extends CalculeteSettings>(
  version: number,
  schema: GenericSchema<unknown, S>,
  drawNext: (source: Source<S>) => Drawn,
): Rules<S, State<S>, number, QuizView> {
  return {
    id: 'calculete',
    version,
    settings: schema,
    input: wholeNumber(0, 2),
    seats: () => 1,
    start: (settings, seed) => ({
      settings,
      seed,
      ...startQuiz(lengthOf(settings)),
      ...drawNext({ settings, seed, deck: FULL_DECK }),
    }),
    play: (state, chosen, _seat, at) =>
      answer(state, chosen, at, (right) => stakesOf(state.settings, right, at)),
    timer: (state) => quizTimer<State<S>>(state, drawNext),
    isOver: (state) => state.over,
    view: quizView,
    result: (state) => tally(state.score, state.rounds),
    category,
    sortKey: (record) => record.result.score,
    unrankedReason(record) {
      const { right, wrong } = record.result.stats;
      if (right + wrong === 0) return 'no-answers';
      if (wrong >= right) return 'mostly-wrong';
      return unrankedIfPaused(record);
    },
    implausibility: implausibleSpeed,
  };
}

export const calculete = rulesWith(1, settingsSchema, draw);
