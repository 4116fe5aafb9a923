// Whether set work was done. It follows from the games alone, so one that syncs late still counts.
import { localDay, type GameSummary, type Ms } from '../../engine/record';
import { MINUTE } from '../days';

/** What a leader has set. Dates are YYYY-MM-DD on the member's calendar, and both are included. */
interface Task {
  kind: 'stages' | 'path' | 'tables-check';
  stages: string[];
  minutes: number;
  from: string;
  to: string;
}

/** What a game, or a whole day, gives towards set work. */
export interface Effort {
  date: string;
  /** The time in lessons, by the id of their stage. A placement and a fix go by their mode. */
  lessons?: Record<string, Ms>;
  /** The best score of a finished tables check. */
  check?: number;
}

/** A game that is left open earns no more than this for each answer. */
export const LONGEST_ANSWER: Ms = 45_000;

/** A whole lesson counts as the minutes that it was set to, however quickly it went. */
function lessonTime({ settings, ending, duration, stats }: GameSummary): Ms {
  const length = settings.mode === 'lesson' ? Number(settings.minutes) * MINUTE : Infinity;
  if (ending === 'finished' && Number.isFinite(length)) return length;
  const answers = (stats.right ?? 0) + (stats.wrong ?? 0);
  return Math.min(duration, length, answers * LONGEST_ANSWER);
}

export function effortOf(game: GameSummary): Effort {
  const date = localDay(game);
  // A challenge was planned for somebody else, and its questions can be seen beforehand.
  if (game.ending === 'abandoned' || game.origin === 'challenge') return { date };
  if (game.game === 'tables-check' && game.ending === 'finished')
    return { date, check: game.score };
  if (game.game !== 'lesson') return { date };
  const { stage, mode } = game.settings;
  return { date, lessons: { [String(stage ?? mode)]: lessonTime(game) } };
}

/** Adds a game's effort to its day's, in place. */
export function addEffort(day: Effort, { lessons = {}, check }: Effort): void {
  if (check !== undefined) day.check = Math.max(day.check ?? 0, check);
  for (const [stage, ms] of Object.entries(lessons)) {
    day.lessons ??= {};
    day.lessons[stage] = (day.lessons[stage] ?? 0) + ms;
  }
}

export function isSetOn({ from, to }: Task, date: string): boolean {
  return from <= date && date <= to;
}

/** The time that counts towards the work's minutes on one date. */
export function timeOn(work: Task, efforts: Effort[], date: string): Ms {
  return efforts
    .flatMap((effort) => (effort.date === date ? Object.entries(effort.lessons ?? {}) : []))
    .filter(([stage]) => work.kind === 'path' || work.stages.includes(stage))
    .reduce((total, [, ms]) => total + ms, 0);
}

/** The dates on which the work was done, in order, and for a tables check the best score. */
export function resultOf(work: Task, efforts: Effort[]): { doneOn: string[]; score?: number } {
  const within = efforts.filter(({ date }) => isSetOn(work, date));
  const datesOf = (some: Effort[]): string[] => [...new Set(some.map(({ date }) => date))].sort();
  if (work.kind !== 'tables-check') {
    const isDone = (date: string): boolean => timeOn(work, within, date) >= work.minutes * MINUTE;
    return { doneOn: datesOf(within).filter(isDone) };
  }
  const checks = within.filter(({ check }) => check !== undefined);
  if (checks.length === 0) return { doneOn: [] };
  return { doneOn: datesOf(checks), score: Math.max(...checks.map(({ check = 0 }) => check)) };
}
