// A member's practice, which can be brought up to date without reading every game again.
import type { FactId } from '../../games/shared/rules/fact-id';
import { byTime, type Evidence } from '../learn/evidence';
import { addEvidence, newLearner, type Learner } from '../learn/learner';
import type { Lesson, Practice, Totals } from './practice';
import { addEffort, type Effort } from './work';

/** A game that arrives late usually belongs among this many, unless they are very long ones. */
const RECENT_GAMES = 30;
const RECENT_ANSWERS = 3000;
/** Enough for the longest work, and the weeks for which it stays in the report. */
const DAYS_KEPT = 400;
const LESSONS_KEPT = 20;
const ASKINGS_KEPT = 10;

export type PracticeDay = Totals & Effort;

export interface History {
  learner: Learner;
  /** The latest days with any answer, in order. */
  days: PracticeDay[];
  /** The newest first. */
  lessons: Lesson[];
  /** The latest askings of each fact, with `1` for a right answer and `0` for a miss. */
  askings: Partial<Record<FactId, string>>;
  /** Of the latest game, which tells what the date is for this member. */
  utcOffset: number;
}

export interface MemberSummary {
  /** The history before the recent games, and the last game that it holds. */
  settled: History;
  last: Pick<Evidence, 'at' | 'id'> | null;
  recent: Practice[];
}

export function newMemberSummary(): MemberSummary {
  const settled = { learner: newLearner(), days: [], lessons: [], askings: {}, utcOffset: 0 };
  return { settled, last: null, recent: [] };
}

function addToDay(days: PracticeDay[], { totals, effort }: Practice): void {
  const { date } = effort;
  let day = days.findLast((each) => each.date === date);
  if (!day) {
    day = { date, ms: 0, asked: 0, right: 0 };
    days.splice(days.findLastIndex((each) => each.date < date) + 1, 0, day);
  }
  day.ms += totals.ms;
  day.asked += totals.asked;
  day.right += totals.right;
  addEffort(day, effort);
}

function addGame(history: History, game: Practice): void {
  const { learner, days, lessons, askings } = history;
  addEvidence(learner, game);
  history.utcOffset = game.utcOffset;
  for (const [fact, right] of game.answers) {
    askings[fact] = `${askings[fact] ?? ''}${Number(right)}`.slice(-ASKINGS_KEPT);
  }
  if (game.totals.asked > 0) {
    addToDay(days, game);
    if (game.lesson) lessons.unshift({ date: game.effort.date, ...game.totals, ...game.lesson });
  }
  lessons.splice(LESSONS_KEPT);
  for (const list of [days, learner.days, learner.lessonDays]) {
    list.splice(0, list.length - DAYS_KEPT);
  }
}

/** Adds games in place. They must pass `canExtend`. */
export function addPractice(summary: MemberSummary, games: Practice[]): void {
  const recent = [...summary.recent, ...games].sort(byTime);
  let answersLeft = recent.reduce((count, { answers }) => count + answers.length, 0);
  while (recent.length > RECENT_GAMES || answersLeft > RECENT_ANSWERS) {
    const [game] = recent.splice(0, 1);
    addGame(summary.settled, game);
    summary.last = { at: game.at, id: game.id };
    answersLeft -= game.answers.length;
  }
  summary.recent = recent;
}

export function historyOf({ settled, recent }: MemberSummary): History {
  const history = structuredClone(settled);
  for (const game of recent) addGame(history, game);
  return history;
}
