import { hasRunUnder } from '../../../engine/plausibility';
import { range, stream } from '../../../engine/random';
import { MAX_DURATION, MAX_INPUTS, type Ms, type Round } from '../../../engine/record';
import type { Rules } from '../../../engine/rules';
import { wholeNumber } from '../../../engine/schema';
import { chanceOfClearing } from './luck';
import { PAIRS, settingsSchema, type PictureSettings } from './settings';

const PICTURE_COUNT = 16;
const MISS_SHOWS: Ms = 900;
const QUICKEST_TRY: Ms = 200;
const RAREST_LUCK = 1e-6;

export interface State {
  pictures: number[];
  /** Cards that are turned and not matched: none, one, or the two of a miss. */
  faceUp: number[];
  matched: number[];
  /** Cards shown in earlier tries. */
  seen: number[];
  lastTryAt: Ms;
  avoidableMisses: number;
  rounds: Round[];
}

export interface CardView {
  /** Null while the card is face down. */
  picture: number | null;
  matched: boolean;
  /** From version 2: the question or answer that a face-up card shows in its picture's place. */
  text?: string;
}

export interface CognizanceView {
  cards: CardView[];
  faceUp: number[];
  tries: number;
}

/** The player had seen where the first card's twin lies, or that the second card is not it. */
function wasAvoidable({ pictures, seen }: State, first: number, second: number): boolean {
  const twinWasSeen = seen.some((card) => card !== first && pictures[card] === pictures[first]);
  return twinWasSeen || seen.includes(second);
}

function finishTry(state: State, first: number, second: number, at: Ms): State {
  const [expected, given] = [state.pictures[first], state.pictures[second]];
  const right = expected === given;
  const round = { at, took: at - state.lastTryAt, right, subject: 'pair', expected, given };
  return {
    ...state,
    faceUp: right ? [] : [first, second],
    matched: right ? [...state.matched, first, second] : state.matched,
    seen: [...new Set([...state.seen, first, second])],
    lastTryAt: at,
    avoidableMisses: state.avoidableMisses + Number(!right && wasAvoidable(state, first, second)),
    rounds: [...state.rounds, round],
  };
}

function flip(state: State, card: number, _seat: number, at: Ms): State | null {
  const { pictures, faceUp, matched } = state;
  if (card >= pictures.length || faceUp.includes(card) || matched.includes(card)) return null;
  return faceUp.length === 1 ? finishTry(state, faceUp[0], card, at) : { ...state, faceUp: [card] };
}

export const cognizance: Rules<PictureSettings, State, number, CognizanceView> = {
  id: 'cognizance',
  version: 1,
  settings: settingsSchema,
  input: wholeNumber(0, 2 * PAIRS.hard - 1),
  seats: () => 1,
  start({ size }, seed) {
    const random = stream(seed, 'deal');
    const chosen = random.shuffle(range(0, PICTURE_COUNT - 1)).slice(0, PAIRS[size]);
    const pictures = random.shuffle([...chosen, ...chosen]);
    return {
      pictures,
      faceUp: [],
      matched: [],
      seen: [],
      lastTryAt: 0,
      avoidableMisses: 0,
      rounds: [],
    };
  },
  play: flip,
  timer: (state) =>
    state.faceUp.length === 2
      ? { at: state.lastTryAt + MISS_SHOWS, next: () => ({ ...state, faceUp: [] }) }
      : null,
  isOver: (state) => state.matched.length === state.pictures.length,
  view: ({ pictures, faceUp, matched, rounds }) => ({
    cards: pictures.map((picture, card) => ({
      picture: faceUp.includes(card) || matched.includes(card) ? picture : null,
      matched: matched.includes(card),
    })),
    faceUp,
    tries: rounds.length,
  }),
  result: ({ rounds, matched, avoidableMisses }, _seat, at) => ({
    score: rounds.length,
    stats: { timeMs: at, pairs: matched.length / 2, avoidableMisses },
    rounds,
  }),
  category: ({ size }) => ({ setting: size, board: size }),
  sortKey({ settings, result: { score, stats } }) {
    if (stats.pairs < PAIRS[settings.size]) return null;
    return (MAX_INPUTS - score) * (MAX_DURATION + 1) + (MAX_DURATION - stats.timeMs);
  },
  implausibility({ settings, result: { rounds, stats } }) {
    const pairs = PAIRS[settings.size];
    if (stats.pairs < pairs) return null;
    if (hasRunUnder(rounds, rounds.length, QUICKEST_TRY)) return 'too-fast';
    return chanceOfClearing(pairs, rounds.length - pairs) < RAREST_LUCK ? 'too-lucky' : null;
  },
};
