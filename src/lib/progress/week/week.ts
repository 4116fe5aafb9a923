import { dayNumber, type Day } from '../../stats/days';
import type { Entry } from '../history/history-cache';

export const DAYS_IN_WEEK = 7;

export interface Answers {
  right: number;
  asked: number;
}

/** A personal best, and the one that stood when the week began, or else the week's first. */
export interface Improvement {
  now: Entry;
  before: Entry;
}

export interface Week {
  games: number;
  answers: Answers;
  answersBefore: Answers;
  /** One for each setting, the latest first. */
  improvements: Improvement[];
}

/** A placement goes on until it is missed, so its misses say nothing about a week. */
function answersIn(entries: Entry[]): Answers {
  const answers = { right: 0, asked: 0 };
  for (const { stats } of entries) {
    if (!('wrong' in stats) || 'place' in stats) continue;
    answers.right += stats.right;
    answers.asked += stats.right + stats.wrong + (stats.unanswered ?? 0);
  }
  return answers;
}

/** Rounded down, so that only a week without a miss reads as 100. */
export function percentRight({ right, asked }: Answers): number | null {
  return asked === 0 ? null : Math.floor((100 * right) / asked);
}

/** The seven days that end with today. `entries` and `bests` are the oldest first. */
export function weekOf(entries: Entry[], bests: Iterable<Entry>, today: Day): Week {
  const first = today - DAYS_IN_WEEK + 1;
  const recent = entries.filter(
    (entry) => entry.ending !== 'abandoned' && dayNumber(entry) >= first - DAYS_IN_WEEK,
  );
  // After a flight west, a game can be dated tomorrow.
  const isInWeek = (entry: Entry): boolean => dayNumber(entry) >= first;
  const played = recent.filter(isInWeek);

  const standing = new Map<number, Entry>();
  const improvements = new Map<number, Improvement>();
  for (const best of bests) {
    const before = standing.get(best.setting);
    if (before && isInWeek(best)) improvements.set(best.setting, { now: best, before });
    else standing.set(best.setting, best);
  }
  return {
    games: played.length,
    answers: answersIn(played),
    answersBefore: answersIn(recent.filter((entry) => !isInWeek(entry))),
    improvements: [...improvements.values()].sort((a, b) => b.now.startedAt - a.now.startedAt),
  };
}
