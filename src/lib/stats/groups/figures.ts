// The small part of a member's history that a report and a group's leaderboards read.
import type { FactId } from '../../games/shared/rules/fact-id';
import { ALL_FACTS, STAGES } from '../../games/shared/rules/path';
import { dayNumber, type Day } from '../days';
import { countKnown, currentStage, factState, isPlaced, type FactState } from '../learn/progress';
import type { History, PracticeDay } from './member-summary';

export const LATEST_DAYS = 32;
/** More than a leaderboard's week, since a wrong clock can put some days in the future. */
const DAYS_OF_GAINS = 10;

export interface Figures {
  utcOffset: number;
  days: PracticeDay[];
  stage: string | null;
  /** By the index of the stage. */
  known: number[];
  learning: number[];
  factsKnown: number;
  /** How many of the facts that are known now became so on each of the latest such days. */
  gains: [day: Day, facts: number][];
  /** Of each fact's latest askings, in the order of `ALL_FACTS`. */
  asked: number[];
  missed: number[];
}

interface MissedFact {
  fact: FactId;
  missed: number;
  asked: number;
}

function gainsIn({ learner, utcOffset }: History): Figures['gains'] {
  const gains = new Map<Day, number>();
  for (const fact of ALL_FACTS) {
    const startedAt = learner.facts[fact]?.knownAt ?? null;
    if (startedAt === null) continue;
    const day = dayNumber({ startedAt, utcOffset });
    gains.set(day, (gains.get(day) ?? 0) + 1);
  }
  return [...gains].sort(([a], [b]) => a - b).slice(-DAYS_OF_GAINS);
}

export function figuresOf(history: History): Figures {
  const { learner, days, utcOffset } = history;
  const byStage = (state: FactState): number[] =>
    STAGES.map(({ facts }) => facts.filter((fact) => factState(learner, fact) === state).length);
  const askings = ALL_FACTS.map((fact) => history.askings[fact] ?? '');
  return {
    utcOffset,
    days: days.slice(-LATEST_DAYS),
    stage: isPlaced(learner) ? currentStage(learner).id : null,
    known: byStage('known'),
    learning: byStage('learning'),
    factsKnown: countKnown(learner, ALL_FACTS),
    gains: gainsIn(history),
    asked: askings.map(({ length }) => length),
    missed: askings.map((answers) => answers.replaceAll('1', '').length),
  };
}

/** The facts that these members miss most between them, the worst first. */
export function mostMissed(members: Figures[], most: number): MissedFact[] {
  const total = (counts: 'asked' | 'missed', index: number): number =>
    members.reduce((sum, figures) => sum + figures[counts][index], 0);
  return ALL_FACTS.map((fact, index) => ({
    fact,
    missed: total('missed', index),
    asked: total('asked', index),
  }))
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || a.asked - b.asked)
    .slice(0, most);
}
