// Chooses the facts of a lesson. Its rules decide, answer by answer, how far down the lists it gets.
import { stream, type Random } from '../../engine/random';
import { isTeachable, type FactId } from '../../games/shared/rules/fact-id';
import { MOST_FACTS, packFacts } from '../../games/shared/rules/lesson-plan';
import type { LessonSettings, Pace, Start } from '../../games/shared/rules/lesson-plan';
import {
  ALL_FACTS,
  stageById,
  stageOfFact,
  STAGES,
  type Stage,
} from '../../games/shared/rules/path';
import type { Day } from '../days';
import { isAssumed, type Learner } from './learner';
import { countKnown, currentStage, factState, isAhead, starsOf } from './progress';

/** A lesson checks a few of the facts that are taken as known, from among the hardest. */
const CHECKS = 3;
const CHECKED_AMONG = 24;
const DAYS_BETWEEN_CHECKS = 21;
/** Facts met in games wait for the path too. A lesson asks those this near its first new fact. */
const LOOK_AHEAD = 12;
/** With fewer steady facts than this, some that are taken as known fill in. */
const FEWEST_STEADY = 12;

export interface LessonOptions {
  today: Day;
  seed: string;
  minutes: number;
  pace: Pace;
  /** The id of a stage that the player opened. Without one, the lesson follows the path. */
  stage?: string;
}

type Lists = Record<'teach' | 'review' | 'steady', FactId[]>;

export function planPlacement(start: Start, pace: Pace): LessonSettings {
  return { mode: 'placement', start, pace };
}

function knownOf(learner: Learner): number[] {
  return packFacts((fact) => factState(learner, fact) === 'known');
}

/** Those of `facts` that were last answered rightly. Facts being learnt gain most, and go first. */
function steadyAmong(learner: Learner, facts: FactId[], random: Random): FactId[] {
  const askedOn = (fact: FactId): Day => learner.facts[fact]?.askedOn ?? 0;
  const rank = (fact: FactId): number =>
    countKnown(learner, [fact]) + Number(isAssumed(learner, fact));
  const shuffled = random.shuffle(facts);
  const answered = shuffled
    .filter((fact) => learner.facts[fact]?.rightDays && !isAhead(learner, fact))
    .sort((a, b) => rank(a) - rank(b) || askedOn(a) - askedOn(b));
  const unchecked = shuffled.filter((fact) => isUnchecked(learner, fact));
  return [...answered, ...unchecked.slice(0, Math.max(0, FEWEST_STEADY - answered.length))];
}

function isUnchecked(learner: Learner, fact: FactId): boolean {
  return !learner.facts[fact] && isAssumed(learner, fact);
}

/** A fact that the player has typed rightly in a game needs no showing. */
function needsShowing(learner: Learner, fact: FactId): boolean {
  return isAhead(learner, fact) && !learner.facts[fact]?.rightDays;
}

/** How many days a fact was meant to wait, or null if it is not due. */
function waitOf(learner: Learner, fact: FactId, today: Day): number | null {
  const life = learner.facts[fact];
  if (!life) return null;
  // A date beyond tomorrow came from a wrong clock, and must not put a fact off for good.
  if (life.askedOn > today + 1) return DAYS_BETWEEN_CHECKS;
  const isChecked = life.quickDays > 0 && isAssumed(learner, fact);
  const dueOn = isChecked ? life.askedOn + DAYS_BETWEEN_CHECKS : life.dueOn;
  return today >= dueOn ? dueOn - life.askedOn : null;
}

/** What was learnt last fades first, so it goes before reviews of what has long been known. */
function dueAmong(learner: Learner, facts: FactId[], today: Day): FactId[] {
  return facts
    .flatMap((fact) => {
      const wait = waitOf(learner, fact, today);
      return wait === null ? [] : { fact, wait };
    })
    .sort((a, b) => a.wait - b.wait)
    .map(({ fact }) => fact);
}

function alongThePath(learner: Learner, stage: Stage, today: Day, random: Random): Lists {
  const isPassed = (fact: FactId): boolean => (stageOfFact(fact)?.index ?? 0) < stage.index;
  const reached = ALL_FACTS.filter((fact) => isPassed(fact) || !isAhead(learner, fact));
  const coming = STAGES.slice(stage.index)
    .flatMap(({ fresh }) => fresh)
    .filter((fact) => isAhead(learner, fact))
    .slice(0, MOST_FACTS);
  const teach = coming.filter((fact) => needsShowing(learner, fact));
  const near = teach.length > 0 ? coming.slice(0, coming.indexOf(teach[0]) + LOOK_AHEAD) : coming;
  const metInGames = near.filter((fact) => !teach.includes(fact));
  const due = dueAmong(learner, random.shuffle(reached), today);
  const steady = steadyAmong(learner, reached, random);

  // The stages just below the place are the likeliest to have been taken as known wrongly.
  const unchecked = ALL_FACTS.filter((fact) => isUnchecked(learner, fact));
  const checks = random.shuffle(unchecked.slice(-CHECKED_AMONG)).slice(0, CHECKS);
  const spare = teach.length > 0 ? [] : [...random.shuffle(unchecked), ...steady];
  return { teach, review: [...new Set([...checks, ...due, ...metInGames, ...spare])], steady };
}

function withinStage(learner: Learner, { facts }: Stage, random: Random): Lists {
  const teach = facts.filter((fact) => needsShowing(learner, fact));
  const review = random
    .shuffle(facts.filter((fact) => !teach.includes(fact)))
    .sort((a, b) => countKnown(learner, [a]) - countKnown(learner, [b]));
  const others = steadyAmong(learner, ALL_FACTS, random).filter((fact) => !facts.includes(fact));
  return { teach, review, steady: others.slice(0, Math.max(3, FEWEST_STEADY - facts.length)) };
}

/** Stages that were set together take turns: the one asked longest ago, and a known one last. */
export function nextStageAmong(learner: Learner, stages: Stage[]): Stage | undefined {
  const isKnown = ({ facts }: Stage): number => Number(countKnown(learner, facts) === facts.length);
  const askedOn = ({ facts }: Stage): number =>
    facts.reduce((sum, fact) => sum + (learner.facts[fact]?.askedOn ?? 0), 0) / facts.length;
  return stages.toSorted((a, b) => isKnown(a) - isKnown(b) || askedOn(a) - askedOn(b)).at(0);
}

export function planLesson(learner: Learner, options: LessonOptions): LessonSettings {
  const { today, seed, minutes, pace } = options;
  const random = stream(seed, 'plan');
  const opened = stageById(options.stage ?? '');
  const stage = opened ?? currentStage(learner);
  const { teach, review, steady } = opened
    ? withinStage(learner, stage, random)
    : alongThePath(learner, stage, today, random);
  return {
    mode: 'lesson',
    minutes,
    stage: stage.id,
    pace,
    teach,
    steady: steady.slice(0, MOST_FACTS),
    known: knownOf(learner),
    review: review.slice(0, MOST_FACTS),
    stars: STAGES.map((each) => starsOf(learner, each)),
  };
}

/** A short lesson on a game's misses. It ends when each has been right twice. */
export function planFix(
  learner: Learner,
  misses: FactId[],
  { seed, pace }: Pick<LessonOptions, 'seed' | 'pace'>,
): LessonSettings {
  const random = stream(seed, 'plan');
  const teach = [...new Set(misses)].filter(isTeachable).slice(0, MOST_FACTS);
  // The first stage fills in for a player of whom nothing is known yet.
  const others = [...steadyAmong(learner, ALL_FACTS, random), ...STAGES[0].facts];
  const steady = [...new Set(others)].filter((fact) => !teach.includes(fact));
  return {
    mode: 'fix',
    pace,
    teach,
    steady: steady.slice(0, FEWEST_STEADY),
    known: knownOf(learner),
  };
}
