import * as v from 'valibot';
import type { GameRecord, Ms } from '../../engine/record';
import type { FactId } from '../../games/shared/rules/fact-id';
import { factsToTeach, settingsSchema } from '../../games/shared/rules/lesson-plan';
import { stageOfFact } from '../../games/shared/rules/path';
import { dayNumber, type Day } from '../days';
import { factAsked } from './misses';

/** In all other games the player picks among answers, which may be luck. */
const TYPED_GAMES = ['lesson', 'math-race', 'tables-check'];

type Answer = [fact: FactId, right: boolean, took: Ms, digits: number];

/** All that Learn takes from one game. */
export interface Evidence {
  id: string;
  at: number;
  day: Day;
  isTyped: boolean;
  answers: Answer[];
  /** The facts that were shown before they were asked. */
  shown?: FactId[];
  /** Set for a lesson on the path, and true if it was played to its end. */
  isWholeLesson?: boolean;
  keyMs?: Ms;
  pace?: string;
  place?: number;
  stars?: number[];
}

function answersIn({ result: { rounds } }: GameRecord, isLesson: boolean): Answer[] {
  return rounds.flatMap((round, index): Answer[] => {
    const fact = factAsked(round);
    // A race keeps a missed question in view, and further tries at it are not new askings.
    const before = rounds[index - 1];
    const isRetry = !isLesson && before?.subject === round.subject && !before.right;
    if (!fact || !stageOfFact(fact) || isRetry) return [];
    return [[fact, round.right, round.took, String(round.expected).length]];
  });
}

function lessonParts({ settings, origin, ending, result }: GameRecord): Partial<Evidence> {
  const parsed = v.safeParse(settingsSchema, settings);
  if (!parsed.success) return {};
  const plan = parsed.output;
  const { keyMs, place, shown } = result.stats;
  const teaching = { shown: factsToTeach(plan).slice(0, shown), keyMs };
  // A challenge was planned for somebody else.
  if (origin === 'challenge') return teaching;
  const whole = plan.mode === 'lesson' && {
    isWholeLesson: ending === 'finished',
    stars: plan.stars,
  };
  return { ...teaching, ...whole, place, pace: plan.pace };
}

/** An abandoned game gives none. */
export function evidenceOf(record: GameRecord): Evidence[] {
  if (record.ending === 'abandoned') return [];
  const isLesson = record.game === 'lesson';
  return [
    {
      id: record.id,
      at: record.startedAt,
      day: dayNumber(record),
      isTyped: TYPED_GAMES.includes(record.game),
      answers: answersIn(record, isLesson),
      ...(isLesson && lessonParts(record)),
    },
  ];
}

/** The order in which games count. It is the same on every device. */
export function byTime(a: Pick<Evidence, 'at' | 'id'>, b: Pick<Evidence, 'at' | 'id'>): number {
  return a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id);
}
