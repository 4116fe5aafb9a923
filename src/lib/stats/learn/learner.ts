// What Learn knows of a player: their games, taken one by one in the order of time.
import type { GameRecord, Ms } from '../../engine/record';
import type { FactId } from '../../games/shared/rules/fact-id';
import { stageOfFact, STAGES, type Stage } from '../../games/shared/rules/path';
import type { Day } from '../days';
import { byTime, evidenceOf, type Evidence } from './evidence';
import { newFactLife, noteMiss, noteRight, noteShown } from './fact-life';
import type { FactLife, Moment } from './fact-life';

/** How long a quick answer may take before its typing, by the pace that the player chose. */
const THINKING: Record<string, Ms> = { usual: 3000, more: 6000, none: Infinity };
/** The time for one key, until it is measured, and the most that is believed. */
const USUAL_KEY: Ms = 400;
const SLOWEST_KEY: Ms = 3000;
const DAYS_TO_THIRD_STAR = 7;

export interface Learner {
  facts: Partial<Record<FactId, FactLife>>;
  /** The index of the stage that the latest placement found. */
  place: number | null;
  pace: string;
  keyMs: Ms;
  /** When each star was earned, by the index of its stage. */
  stars: Moment[][];
  /** The days with any game, and those with a whole lesson. */
  days: Day[];
  lessonDays: Day[];
}

export function newLearner(): Learner {
  const stars = STAGES.map(() => []);
  return {
    facts: {},
    place: null,
    pace: 'usual',
    keyMs: USUAL_KEY,
    stars,
    days: [],
    lessonDays: [],
  };
}

/** Whether a fact is taken as known only because it lies below the player's place. */
export function isAssumed({ facts, place }: Learner, fact: FactId): boolean {
  const life = facts[fact];
  const isBelow = (stageOfFact(fact)?.index ?? Infinity) < (place ?? 0);
  return isBelow && (!life || (life.knownAt === null && !life.isDoubted));
}

/** Stars are for what the player has shown, so an assumed fact counts once it has been checked. */
function deservesNextStar(learner: Learner, stage: Stage, day: Day): boolean {
  const earned = learner.stars[stage.index];
  if (earned.length === 3) return false;
  if (earned.length === 2 && day < earned[1].day + DAYS_TO_THIRD_STAR) return false;
  return stage.facts.every((fact) => {
    const life = learner.facts[fact];
    if (!life || life.metAt === null) return false;
    if (earned.length === 0) return true;
    const isKnown = life.knownAt !== null || (life.quickDays > 0 && isAssumed(learner, fact));
    return isKnown && (earned.length === 1 || (life.rightOn ?? 0) > earned[1].day);
  });
}

function awardStars(learner: Learner, { at, day }: Moment): void {
  for (const stage of STAGES) {
    while (deservesNextStar(learner, stage, day)) learner.stars[stage.index].push({ at, day });
  }
}

/** A lesson that was moved from another profile brings no stars for stages never met here. */
function keepStars(learner: Learner, { at, day, stars = [] }: Evidence): void {
  stars.forEach((count, index) => {
    const earned = learner.stars[index];
    while (earned.length > 0 && earned.length < count) earned.push({ at: at - 1, day });
  });
}

function addDay(days: Day[], day: Day): void {
  if (days.lastIndexOf(day) < 0) days.push(day);
}

/** Adds the next game in place. */
export function addEvidence(learner: Learner, game: Evidence): void {
  addDay(learner.days, game.day);
  if (game.isWholeLesson) addDay(learner.lessonDays, game.day);
  learner.place = game.place ?? learner.place;
  learner.pace = game.pace ?? learner.pace;
  learner.keyMs = Math.min(game.keyMs ?? learner.keyMs, SLOWEST_KEY);
  keepStars(learner, game);

  function lifeOf(fact: FactId): FactLife {
    const life = (learner.facts[fact] ??= newFactLife());
    if (game.isWholeLesson !== undefined) life.isTaught = true;
    return life;
  }
  for (const fact of game.shown ?? []) if (stageOfFact(fact)) noteShown(lifeOf(fact), game);
  for (const [fact, right, took, digits] of game.answers) {
    const allowed = THINKING[learner.pace] + (digits + 1) * learner.keyMs;
    if (!right) noteMiss(lifeOf(fact), game);
    else if (game.isTyped) noteRight(lifeOf(fact), game, took <= allowed);
  }
  if (game.isTyped) awardStars(learner, game);
}

/** The records may come in any order. */
export function learnerFrom(records: GameRecord[]): Learner {
  const learner = newLearner();
  for (const game of records.flatMap(evidenceOf).sort(byTime)) addEvidence(learner, game);
  return learner;
}
