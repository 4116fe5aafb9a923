// Which fact a lesson turns to next.
import type { Round } from '../../../engine/record';
import type { FactId } from '../../shared/rules/fact-id';

/** How many others come before a taught fact is met again, by its right answers since. */
const OTHERS_BETWEEN = [1, 3, 7];
const RIGHTS_TO_STEADY = 2;
const MOST_UNSTEADY = 3;
/** While more than this share of the answers are misses, only steady facts are added. */
const MOST_MISSES = 0.18;
/** So that one early miss holds nothing up. */
const FREE_MISSES = 1;
/** While reviews remain, a new fact waits for this many of them. */
const REVIEWS_PER_NEW_FACT = 8;

/** A fact that was taught in this lesson, and has still to come back. */
interface Taught {
  fact: FactId;
  rights: number;
  /** The turn from which it is due. */
  due: number;
}

export interface Schedule {
  teach: FactId[];
  review: FactId[];
  /** The one asked longest ago is first. */
  steady: FactId[];
  /** Known, or right in this lesson. Only these are asked while no place is free. */
  safe: FactId[];
  taught: Taught[];
  /** Counts the facts shown or asked. */
  turn: number;
  previous: FactId | null;
  reviewsInARow: number;
}

export interface Turn {
  schedule: Schedule;
  fact: FactId;
  isNew: boolean;
}

export function startSchedule(
  lists: Pick<Schedule, 'teach' | 'review' | 'steady' | 'safe'>,
): Schedule {
  return { ...lists, taught: [], turn: 0, previous: null, reviewsInARow: 0 };
}

function unsteadyCount({ taught }: Schedule): number {
  return taught.filter(({ rights }) => rights < RIGHTS_TO_STEADY).length;
}

/** Whether every fact to teach has had its two spaced right answers. */
export function isAllSteady(schedule: Schedule): boolean {
  return schedule.teach.length === 0 && unsteadyCount(schedule) === 0;
}

/** The right answers that the unsteady facts still need. */
export function rightsOwed({ taught }: Schedule): number {
  return taught.reduce((sum, { rights }) => sum + Math.max(0, RIGHTS_TO_STEADY - rights), 0);
}

function isGoingWell(rounds: Round[]): boolean {
  const misses = rounds.filter(({ right }) => !right).length;
  return misses <= Math.max(FREE_MISSES, rounds.length * MOST_MISSES);
}

function take(schedule: Schedule, fact: FactId): Turn {
  const others = (facts: FactId[]): FactId[] => facts.filter((each) => each !== fact);
  const isNew = schedule.teach.includes(fact);
  const reviewsInARow = isNew ? 0 : schedule.reviewsInARow + Number(schedule.review.includes(fact));
  return {
    fact,
    isNew,
    schedule: {
      ...schedule,
      teach: others(schedule.teach),
      review: others(schedule.review),
      steady: others(schedule.steady),
      turn: schedule.turn + 1,
      previous: fact,
      reviewsInARow,
    },
  };
}

/** `mayShow` is false near the end, where a new fact could not be asked again. */
export function nextTurn(schedule: Schedule, rounds: Round[], mayShow: boolean): Turn {
  const { teach, review, steady, safe, taught, turn, previous, reviewsInARow } = schedule;
  const waiting = taught.filter(({ fact }) => fact !== previous).sort((a, b) => a.due - b.due);
  const fresh = mayShow ? teach[0] : undefined;
  const untried =
    reviewsInARow >= REVIEWS_PER_NEW_FACT ? (fresh ?? review[0]) : (review[0] ?? fresh);
  const hasPlace = unsteadyCount(schedule) < MOST_UNSTEADY;
  const added = hasPlace ? untried : undefined;
  const fact =
    waiting.find(({ due }) => due <= turn)?.fact ??
    (isGoingWell(rounds) ? added : undefined) ??
    steady.find((each) => each !== previous && (hasPlace || safe.includes(each))) ??
    waiting.at(0)?.fact ??
    added ??
    previous ??
    teach[0];
  return take(schedule, fact);
}

/** After the current fact was shown, missed or answered rightly. */
export function afterTurn(schedule: Schedule, fact: FactId, wasRight: boolean): Schedule {
  const earlier = schedule.taught.find((each) => each.fact === fact);
  const taught = schedule.taught.filter((each) => each !== earlier);
  const rights = wasRight ? (earlier?.rights ?? OTHERS_BETWEEN.length) + 1 : 0;
  if (rights >= OTHERS_BETWEEN.length) {
    const safe = schedule.safe.includes(fact) ? schedule.safe : [...schedule.safe, fact];
    return { ...schedule, taught, safe, steady: [...schedule.steady, fact] };
  }
  const due = schedule.turn + OTHERS_BETWEEN[rights];
  return { ...schedule, taught: [...taught, { fact, rights, due }] };
}
