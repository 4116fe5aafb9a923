// A simulation, not a study of people: docs/performance.md describes it.
import { range, stream } from '../../src/lib/engine/random';
import type { Round } from '../../src/lib/engine/record';
import { STARTS, type Start } from '../../src/lib/games/shared/rules/lesson-plan';
import { ALL_FACTS, STAGES } from '../../src/lib/games/shared/rules/path';
import { currentStage } from '../../src/lib/stats/learn/progress';
import { median, percentile, printNote, printVerdict, rounded } from '../support/figures';
import { Course, DAY } from './course';
import { drill } from './drill';
import { MEMORIES, type Memory } from './memory';
import { childTraits, Pupil } from './pupil';

const PLACEMENTS = 1000;
const ADULTS = 200;
const CHILDREN = 60;
const LESSONS = 30;
const A_WEEK_LATER = (LESSONS - 1 + 7) * DAY;
const RETURNS = [1, 3, 7];
/** Another word gives other learners. */
const COHORT = process.argv[2] ?? 'learner';

const names = (count: number): string[] => range(1, count).map((index) => `${COHORT}${index}`);
const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
const percent = (share: number): string => `${rounded(100 * share)}%`;
/** Nobody is trusted to press the button that fits them. */
const startOf = (name: string): Start => stream(name, 'start').pick(STARTS);

function measurePlacement(): void {
  const runs = names(PLACEMENTS).map((name) => {
    const place = stream(name, 'place').int(0, STAGES.length);
    const pupil = new Pupil(
      name,
      { ...childTraits(name), place, slips: 0.05 },
      MEMORIES.activation,
    );
    const { stats, rounds } = new Course(pupil).place(startOf(name)).result;
    return { isNear: Math.abs(stats.place - place) <= 1, questions: rounds.length };
  });
  const share = mean(runs.map(({ isNear }) => Number(isNear)));
  printVerdict(
    `Placed within one stage, with 5% slips: ${percent(share)} (at least 90%)`,
    share >= 0.9,
  );
  printNote(`The median placement has ${median(runs.map((run) => run.questions))} questions.`);
}

function measureAdults(): void {
  const place = STAGES.findIndex(({ part }) => part === 'beyond');
  const runs = names(ADULTS).map((name) => {
    const traits = { ...childTraits(name), place, slips: 0.05, thinking: 0.8, key: 0.2 };
    const course = new Course(new Pupil(name, traits, MEMORIES.activation));
    const { rounds } = course.place('adding').result;
    course.takeLesson(0);
    const isEarly = ({ subject, right }: Round): boolean => !right && /[-+]/.test(subject);
    return {
      isPast: !['adding', 'taking-away'].includes(currentStage(course.learner).part),
      slippedTwice: rounds.some((round, at) => isEarly(round) && rounds[at + 1]?.right === false),
    };
  });
  const held = runs.filter(({ isPast }) => !isPast);
  const explained = held.filter(({ slippedTwice }) => slippedTwice).length;
  printVerdict(
    `Fluent adults past taking away on the first day: ${ADULTS - held.length} of ${ADULTS} (all who do not slip twice in a row)`,
    held.length === explained,
  );
  printNote(`Of the others, ${explained} slipped twice in a row, which ends a placement's climb.`);
}

type Figure = 'right' | 'atStart' | 'learn' | 'drill' | 'drillAhead' | 'drillOnce';

function followChild(name: string, memory: Memory): Record<Figure, number> {
  const newPupil = (): Pupil => new Pupil(name, childTraits(name), memory);
  const pupil = newPupil();
  const course = new Course(pupil);
  course.place(startOf(name));
  const lessons = range(0, LESSONS - 1).map((day) => course.takeLesson(day));
  const rounds = lessons.slice(1).flatMap(({ result }) => result.rounds);

  function drilled(facts: string[], returns: number[]): number {
    const twin = newPupil();
    drill(twin, facts, course.seconds, returns);
    return twin.factsGained(A_WEEK_LATER);
  }
  const ahead = STAGES.slice(pupil.traits.place).flatMap(({ fresh }) => fresh);
  return {
    right: mean(rounds.map(({ right }) => Number(right))),
    atStart: pupil.factsAtStart,
    learn: pupil.factsGained(A_WEEK_LATER),
    drill: drilled(ALL_FACTS, RETURNS),
    drillAhead: drilled(ahead, RETURNS),
    drillOnce: drilled(ALL_FACTS, []),
  };
}

function measureLessons(model: string, memory: Memory): void {
  const runs = names(CHILDREN).map((name) => followChild(name, memory));
  const average = (figure: Figure): number => mean(runs.map((run) => run[figure]));
  const rights = runs.map(({ right }) => right);
  const share = mean(rights.map((right) => Number(right >= 0.8)));
  printVerdict(
    `${model}: learners with 80% right after the first day: ${percent(share)} (at least 90%)`,
    share >= 0.9,
  );
  printNote(
    `The median is ${percent(median(rights))} right, and the lowest ${percent(percentile(rights, 0))}.`,
  );

  const [learn, random, atStart] = [average('learn'), average('drill'), average('atStart')];
  const against = (other: number): string => `${(learn / other).toFixed(2)} ×`;
  printVerdict(
    `${model}: new facts recalled a week later: ${against(random)} (${rounded(learn)} against ${rounded(random)}; at least 1.5 ×)`,
    learn >= 1.5 * random,
  );
  printNote(
    `Against a drill that skips the stages known at the start: ${against(average('drillAhead'))}.`,
  );
  printNote(
    `Against a drill in which a miss does not come back: ${against(average('drillOnce'))}.`,
  );
  const withKnown = (learn + atStart) / (random + atStart);
  printNote(
    `Counting the ${rounded(atStart)} facts known at the start too: ${withKnown.toFixed(2)} ×.`,
  );
}

measurePlacement();
measureAdults();
for (const [model, memory] of Object.entries(MEMORIES)) measureLessons(model, memory);
