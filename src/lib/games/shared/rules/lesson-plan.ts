// The settings of a lesson. The planner writes them, and the lesson's rules play them.
import * as v from 'valibot';
import { range } from '../../../engine/random';
import { wholeNumber } from '../../../engine/schema';
import { isTeachable, type FactId } from './fact-id';
import { ALL_FACTS, stageById, STAGES } from './path';

export const MINUTES = [3, 5, 10] as const;
/** How long a quick answer may take: the usual time, more time, or any time. */
export const PACES = ['usual', 'more', 'none'] as const;
export const STARTS = ['adding', 'taking-away', 'times', 'all'] as const;
export type Pace = (typeof PACES)[number];
export type Start = (typeof STARTS)[number];

/** The longest list that a record's settings can hold. */
export const MOST_FACTS = 64;
const BITS = 30;

function listOf<T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.maxLength(MOST_FACTS));
}

const facts = listOf(v.pipe(v.string(), v.check(isTeachable)));
const pace = v.pipe(v.string(), v.values(PACES));
const common = {
  pace,
  /** Facts to show and then ask, in order. */
  teach: facts,
  /** Facts that the player can answer, to go between the others. */
  steady: facts,
  /** The facts that the player knows, as `packFacts` writes them. */
  known: listOf(wholeNumber(0, 2 ** BITS - 1)),
};

export const settingsSchema = v.variant('mode', [
  v.object({ mode: v.literal('placement'), start: v.picklist(STARTS), pace }),
  v.object({
    mode: v.literal('lesson'),
    minutes: v.pipe(v.number(), v.values(MINUTES)),
    stage: v.pipe(
      v.string(),
      v.check((id) => stageById(id) !== undefined),
    ),
    ...common,
    /** Facts to ask without showing them, the most urgent first. */
    review: facts,
    /** The stars of each stage so far. A game that syncs late then cannot take one away. */
    stars: v.pipe(v.array(wholeNumber(0, 3)), v.maxLength(STAGES.length)),
  }),
  v.object({ mode: v.literal('fix'), ...common }),
]);

export type LessonSettings = v.InferOutput<typeof settingsSchema>;

/** What a lesson shows, in order. Settings that nobody planned teach a whole stage. */
export function factsToTeach(settings: LessonSettings): FactId[] {
  if (settings.mode === 'placement') return [];
  const isLesson = settings.mode === 'lesson';
  if (settings.teach.length > 0 || (isLesson && settings.review.length > 0)) return settings.teach;
  return ((isLesson && stageById(settings.stage)) || STAGES[0]).facts;
}

/** One bit for each fact of the path, since a list in the settings is too short for them all. */
export function packFacts(has: (fact: FactId) => boolean): number[] {
  return range(0, Math.floor(ALL_FACTS.length / BITS)).map((word) =>
    ALL_FACTS.slice(word * BITS, (word + 1) * BITS).reduce(
      (bits, fact, bit) => bits | (Number(has(fact)) << bit),
      0,
    ),
  );
}

/** What the player knew when the lesson was planned. */
export function knownFacts(settings: LessonSettings): Set<FactId> {
  const words = settings.mode === 'placement' ? [] : settings.known;
  return new Set(ALL_FACTS.filter((_, at) => (words[Math.floor(at / BITS)] >> (at % BITS)) & 1));
}
