// All that a group's leaders may learn from one game. A game without arithmetic gives nothing.
import { summarise, type GameRecord, type Ms } from '../../engine/record';
import type { FactId } from '../../games/shared/rules/fact-id';
import { evidenceOf, type Evidence } from '../learn/evidence';
import { missesOf } from '../learn/misses';
import { problemBehind } from '../round-fact';
import { effortOf, LONGEST_ANSWER, type Effort } from './work';

export interface Totals {
  ms: Ms;
  asked: number;
  right: number;
}

export interface Lesson extends Totals {
  date: string;
  /** A lesson's mode, or `tables-check`. */
  kind: string;
  stage?: string;
  missed: FactId[];
}

export interface Practice extends Evidence {
  utcOffset: number;
  totals: Totals;
  effort: Effort;
  lesson?: Pick<Lesson, 'kind' | 'stage' | 'missed'>;
}

function lessonIn(record: GameRecord): Practice['lesson'] {
  const { game, settings } = record;
  if (game === 'tables-check') return { kind: game, missed: missesOf(record) };
  if (game !== 'lesson') return undefined;
  const stage = typeof settings.stage === 'string' ? settings.stage : undefined;
  return { kind: String(settings.mode), stage, missed: missesOf(record) };
}

export function practiceOf(record: GameRecord): Practice[] {
  const sums = record.result.rounds.filter((round) => problemBehind(round));
  const totals = {
    ms: Math.min(record.duration, sums.length * LONGEST_ANSWER),
    asked: sums.length,
    right: sums.filter(({ right }) => right).length,
  };
  return evidenceOf(record)
    .filter(({ isTyped }) => isTyped || sums.length > 0)
    .map((evidence) => ({
      ...evidence,
      utcOffset: record.utcOffset,
      totals,
      effort: effortOf(summarise(record)),
      lesson: lessonIn(record),
    }));
}
