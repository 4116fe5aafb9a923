import { Match } from '../lib/engine/match';
import { newLog } from '../lib/engine/new-log';
import type { GameLog, GameRecord, Ms } from '../lib/engine/record';
import { lesson, type LessonView } from '../lib/games/lesson/rules/v1';
import type { LessonSettings } from '../lib/games/shared/rules/lesson-plan';
import { solve } from '../lib/games/shared/rules/problem';
import { DAY, type Day } from '../lib/stats/days';
import { learnerFrom } from '../lib/stats/learn/learner';
import { planLesson } from '../lib/stats/learn/plan';

/** Noon of a day, in UTC. */
export function onDay(day: Day): Pick<GameLog, 'startedAt' | 'utcOffset'> {
  return { startedAt: day * DAY + DAY / 2, utcOffset: 0 };
}

interface Player {
  /** Whether a question is answered rightly. All are, unless this is given. */
  knows?: (view: LessonView) => boolean;
  /** The time for each step. */
  pace?: Ms;
}

/** Plays a lesson to its end, and gives its record and every step that it showed. */
export function playLesson(
  settings: LessonSettings,
  { knows = () => true, pace = 2000, seed = 'lesson', ...fields }: Player & Partial<GameLog> = {},
): { record: GameRecord; steps: LessonView[] } {
  const match = new Match(lesson, settings, seed);
  const steps: LessonView[] = [];
  while (!match.isOver) {
    const view = match.view(0);
    steps.push(view);
    const answer = view.gap ? view.problem.right : solve(view.problem);
    match.play(view.step !== 'ask' || knows(view) ? answer : 'unknown', 0, match.at + pace);
  }
  const log = newLog({ game: lesson.id, version: lesson.version, settings, seed }, 'fresh');
  return { record: match.record({ ...log, ...fields } as GameLog<LessonSettings>), steps };
}

/** The three-minute lesson that follows `history`, played on the day `today`. */
export function nextLesson(
  history: GameRecord[],
  today: Day,
  { stage, ...options }: Player & Partial<GameLog> & { stage?: string } = {},
): GameRecord {
  const seed = options.seed ?? `lesson${history.length}`;
  const plan = planLesson(learnerFrom(history), { today, seed, minutes: 3, pace: 'usual', stage });
  return playLesson(plan, { seed, id: seed, ...onDay(today), ...options }).record;
}
