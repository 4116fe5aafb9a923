// What the screens ask about a learner.
import type { FactId } from '../../games/shared/rules/fact-id';
import { ALL_FACTS, STAGES, type Part, type Stage } from '../../games/shared/rules/path';
import type { Day } from '../days';
import { isAssumed, type Learner } from './learner';

export { isAssumed };

export type FactState = 'new' | 'learning' | 'known';

export interface Changes {
  /** Shown or typed rightly for the first time, apart from those taken as known. */
  met: FactId[];
  known: FactId[];
  /** `star` is 1, 2 or 3. */
  stars: { stage: Stage; star: number }[];
}

export function isPlaced({ place }: Learner): boolean {
  return place !== null;
}

export function factState(learner: Learner, fact: FactId): FactState {
  const life = learner.facts[fact];
  if (isAssumed(learner, fact) || (life && life.knownAt !== null)) return 'known';
  return life ? 'learning' : 'new';
}

export function countKnown(learner: Learner, facts: readonly FactId[]): number {
  return facts.filter((fact) => factState(learner, fact) === 'known').length;
}

/** Whether the path has still to bring this fact into a lesson. */
export function isAhead(learner: Learner, fact: FactId): boolean {
  return !learner.facts[fact]?.isTaught && factState(learner, fact) !== 'known';
}

/** The first stage from the player's place with facts to meet, or else with facts to learn. */
export function currentStage(learner: Learner): Stage {
  const stages = STAGES.slice(learner.place ?? 0);
  return (
    stages.find(({ fresh }) => fresh.some((fact) => isAhead(learner, fact))) ??
    stages.find(({ fresh }) => countKnown(learner, fresh) < fresh.length) ??
    STAGES[STAGES.length - 1]
  );
}

export function starsOf({ stars }: Learner, { index }: Stage): number {
  return stars[index].length;
}

export function totalStars({ stars }: Learner): number {
  return stars.flat().length;
}

/** The day on which the last stage of a part earned its second star, if all have. */
export function partCompletedOn({ stars }: Learner, part: Part): Day | null {
  const seconds = STAGES.filter((stage) => stage.part === part).map(({ index }) =>
    stars[index].at(1),
  );
  return seconds.every((star) => star !== undefined)
    ? Math.max(...seconds.map(({ day }) => day))
    : null;
}

/** The facts being learnt and those that have just slipped, the weakest first. */
export function weakFacts(learner: Learner): FactId[] {
  return ALL_FACTS.flatMap((fact) => {
    const life = learner.facts[fact];
    if (!life || (life.slips === 0 && factState(learner, fact) === 'known')) return [];
    return { fact, strength: life.quickDays - life.slips };
  })
    .sort((a, b) => a.strength - b.strength)
    .map(({ fact }) => fact);
}

export function isDoneOn({ lessonDays }: Learner, day: Day): boolean {
  return lessonDays.includes(day);
}

/** What the games that started from `from` to `to`, both included, have brought. */
export function changesBetween(learner: Learner, from: number, to = Infinity): Changes {
  const isWithin = (at?: number | null): boolean =>
    typeof at === 'number' && at >= from && at <= to;
  const { facts, stars } = learner;
  return {
    met: ALL_FACTS.filter((fact) => isWithin(facts[fact]?.metAt) && !isAssumed(learner, fact)),
    known: ALL_FACTS.filter((fact) => isWithin(facts[fact]?.knownAt)),
    stars: STAGES.flatMap((stage) =>
      stars[stage.index].flatMap(({ at }, index) =>
        isWithin(at) ? { stage, star: index + 1 } : [],
      ),
    ),
  };
}
