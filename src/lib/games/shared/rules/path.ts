// Stored lessons name stages and facts by their place here, so new ones can only go at the end.
import { range } from '../../../engine/random';
import { factId, type FactId } from './fact-id';
import { problemFrom, type Operator } from './problem';

export const PARTS = ['adding', 'taking-away', 'times', 'sharing', 'beyond'] as const;
export type Part = (typeof PARTS)[number];

export interface Stage {
  id: string;
  /** Its place in `STAGES`. */
  index: number;
  part: Part;
  /** The table that it multiplies or divides by, if it is one. */
  table?: number;
  /** What its stars and reports cover: for a table, the whole table. */
  facts: FactId[];
  /** Those that no earlier stage has. */
  fresh: FactId[];
}

type Outline = Omit<Stage, 'index' | 'fresh'>;
/** For taking away, `first` is the answer and `second` is what is taken. */
type Idea = (first: number, second: number) => boolean;

const TABLES = [2, 10, 5, 3, 4, 8, 6, 9, 7, 11, 12];
const BIG_HALVES = [...range(13, 19), 25, 35, 45];

const fact = (first: number, operator: Operator, second: number): FactId =>
  factId(problemFrom(first, operator, second));

/** Gives each fact with numbers up to 10 to the first idea that fits it. */
function byIdea(part: Part, operator: Operator, ideas: Record<string, Idea>): Outline[] {
  const pairs = range(1, 10)
    .flatMap((second) => range(1, operator === '+' ? second : 10).map((first) => [first, second]))
    .sort(([a, b], [c, d]) => a + b - c - d);
  return Object.keys(ideas).map((id) => ({
    id,
    part,
    facts: pairs
      .filter(([a, b]) => Object.keys(ideas).find((each) => ideas[each](a, b)) === id)
      .map(([a, b]) => fact(a, operator, b)),
  }));
}

function tableOf(part: Part, operator: '×' | '÷', table: number): Outline {
  const id = `${operator === '×' ? 'times' : 'share'}-${table}`;
  return { id, part, table, facts: range(2, 12).map((other) => fact(other, operator, table)) };
}

const OUTLINES: Outline[] = [
  ...byIdea('adding', '+', {
    'add-to-5': (a, b) => a + b <= 5,
    'add-1-2': (a, b) => a <= 2 && a + b < 10,
    'make-10': (a, b) => a + b === 10,
    doubles: (a, b) => a === b,
    'add-to-10': (a, b) => a + b < 10,
    'ten-more': (_, b) => b === 10,
    'near-doubles': (a, b) => b - a === 1,
    'add-through-10': () => true,
  }),
  ...byIdea('taking-away', '-', {
    'take-from-5': (a, b) => a + b <= 5,
    'take-1-2': (a, b) => b <= 2 && a + b < 10,
    'take-from-10': (a, b) => a + b === 10,
    halves: (a, b) => a === b,
    'take-to-10': (a, b) => a + b < 10,
    'back-to-10': (a, b) => a === 10 || b === 10,
    'take-through-10': () => true,
  }),
  ...TABLES.map((table) => tableOf('times', '×', table)),
  ...TABLES.map((table) => tableOf('sharing', '÷', table)),
  { id: 'make-100', part: 'beyond', facts: range(1, 19).map((n) => `100-${5 * n}`) },
  {
    id: 'big-doubles',
    part: 'beyond',
    facts: [
      ...[11, 12, ...BIG_HALVES].map((n) => fact(n, '+', n)),
      ...BIG_HALVES.map((n) => fact(n, '÷', 2)),
    ],
  },
  { id: 'squares', part: 'beyond', facts: range(13, 25).map((n) => fact(n, '×', n)) },
  ...[15, 25].map((table) => tableOf('beyond', '×', table)),
];

const firstStages = new Map<FactId, Stage>();

export const STAGES: Stage[] = OUTLINES.map((outline, index) => {
  const fresh = outline.facts.filter((each) => !firstStages.has(each));
  const stage = { ...outline, index, fresh };
  for (const each of fresh) firstStages.set(each, stage);
  return stage;
});

/** In the order in which they are taught. */
export const ALL_FACTS: FactId[] = [...firstStages.keys()];

export function stageById(id: string): Stage | undefined {
  return STAGES.find((stage) => stage.id === id);
}

/** The stage that teaches a fact, if it is on the path. */
export function stageOfFact(id: FactId): Stage | undefined {
  return firstStages.get(id);
}

export function factsOfPart(part: Part): FactId[] {
  return STAGES.flatMap((stage) => (stage.part === part ? stage.fresh : []));
}
