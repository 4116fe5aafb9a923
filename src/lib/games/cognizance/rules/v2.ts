import * as v from 'valibot';
import { range, stream } from '../../../engine/random';
import type { Rules } from '../../../engine/rules';
import type { InputProblem } from '../../../engine/schema';
import { answerTo } from '../../shared/rules/problem';
import { PAIRS, settingsSchema } from './settings';
import { cognizance, type CognizanceView, type State as PictureState } from './v1';

const QUESTION = /^\d{1,3} [-+×÷] \d{1,3}$/;
/** What fills the board where the settings hold too few questions. */
const SPARE_QUESTIONS = range(1, PAIRS.hard).map((number) => `${number} + ${number}`);

function isQuestion(text: string): boolean {
  const answer = answerTo(text);
  return QUESTION.test(text) && Number.isInteger(answer) && answer >= 0 && answer < 1000;
}

const sumsSettings = v.object({
  ...settingsSchema.entries,
  cards: v.literal('sums'),
  /** What was drawn for the player, so that the deal never depends on Learn's path. */
  questions: v.optional(
    v.pipe(v.array(v.pipe(v.string(), v.check(isQuestion))), v.maxLength(PAIRS.hard)),
  ),
});
const settings = v.union([sumsSettings, settingsSchema], 'unknown-size' satisfies InputProblem);

export type CognizanceSettings = v.InferOutput<typeof settings>;

/** `texts` has the question or answer of each card. A pair's picture is the animal that it brings. */
type State = PictureState & { texts?: string[] };

/** The first `count` questions that share no answer. */
export function withDistinctAnswers(questions: string[], count: number): string[] {
  const answers = questions.map(answerTo);
  return questions.filter((_, at) => answers.indexOf(answers[at]) === at).slice(0, count);
}

function dealTexts(pictures: number[], drawn: string[], seed: string): string[] {
  const random = stream(seed, 'sums');
  const questions = withDistinctAnswers([...drawn, ...SPARE_QUESTIONS], pictures.length / 2);
  const pairs = random.shuffle([...new Set(pictures)]);
  const sides = questions.map((question) => random.shuffle([question, `${answerTo(question)}`]));
  return pictures.map(
    (picture, card) => sides[pairs.indexOf(picture)][Number(pictures.indexOf(picture) < card)],
  );
}

/** Adds Sums, where a pair is a question and its answer. */
export const cognizanceTwo: Rules<CognizanceSettings, State, number, CognizanceView> = {
  ...cognizance,
  version: 2,
  settings,
  start(chosen, seed) {
    const state = cognizance.start(chosen, seed);
    if (!('cards' in chosen)) return state;
    return { ...state, texts: dealTexts(state.pictures, chosen.questions ?? [], seed) };
  },
  view(state, seat) {
    const view = cognizance.view(state, seat);
    const { texts } = state;
    if (!texts) return view;
    const cards = view.cards.map((card, at) =>
      card.picture === null ? card : { ...card, text: texts[at] },
    );
    return { ...view, cards };
  },
  // Each player has questions of their own, so there is no leaderboard.
  category: (chosen) =>
    'cards' in chosen
      ? { setting: `sums-${chosen.size}`, board: null }
      : cognizance.category(chosen),
};
