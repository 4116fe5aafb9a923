import type { Settings } from '../lib/engine/record';
import type { Bot } from '../lib/engine/rules';
import { quizBot } from '../lib/games/shared/rules/quiz-bot';
import { memoryBot } from '../lib/games/cognizance/rules/bot';
import { lessonBot } from '../lib/games/lesson/rules/bot';
import { raceBot } from '../lib/games/math-race/rules/bot';
import { astronautBot } from '../lib/games/numbernauts/rules/bot';
import { CRITERIA } from '../lib/games/numbernauts/rules/criteria';
import { nBackBot } from '../lib/games/smartipants/rules/bot';
import { cueSets } from '../lib/games/smartipants/rules/cues';
import { checkBot } from '../lib/games/tables-check/rules/bot';

export interface Sample {
  settings: Settings[];
  /** Fields that lead to deals or leaderboards which the choices of the schema do not reach. */
  variations?: Settings[];
  /** A new one for each seat of each game. It makes some mistakes. */
  bot: () => Bot<never>;
}

const custom = {
  mode: 'custom',
  level: 'easy',
  operators: ['×', '÷'],
  rightPoints: 3,
  wrongPoints: 9,
};

const ranges = { level: 'ranges', operators: ['+', '-', '×', '÷'], firstTo: 100, secondTo: 12 };

/** Settings of each shape that a game accepts, for the tests that run on all games. */
export const SAMPLES: Record<string, Sample> = {
  calculete: {
    bot: () => quizBot(1800, 80),
    settings: [
      { mode: 'classic', level: 'easy' },
      { mode: 'classic', level: 'hard' },
      { mode: 'bonus', level: 'medium' },
      { ...custom, timed: true, seconds: 30, rightSeconds: 1, wrongSeconds: 5 },
      { ...custom, timed: false, questions: 12 },
      { mode: 'classic', level: 'starter' },
      { ...custom, level: 'starter', operators: ['+', '-'], timed: false, questions: 12 },
      {
        ...custom,
        level: 'starter',
        operators: ['-'],
        timed: true,
        seconds: 20,
        rightSeconds: 0,
        wrongSeconds: 0,
      },
    ],
  },
  numbernauts: {
    bot: () => astronautBot(600, 90),
    variations: CRITERIA.map((_, criterion) => ({ mode: 'practice', criterion })),
    settings: [
      { mode: 'classic' },
      { mode: 'arcade' },
      { mode: 'practice', criterion: 19 },
      { mode: 'versus', rival: 'friend' },
      { mode: 'equals' },
      { mode: 'from-level', run: 'arcade', level: 7 },
      { mode: 'from-level', run: 'equals', level: 12 },
    ],
  },
  smartipants: {
    bot: () => nBackBot(85),
    variations: [
      ...[false, true].flatMap((variable) => cueSets().map((cues) => ({ cues, variable }))),
      ...[2, 4].map((squares) => ({ mode: 'squares', squares })),
    ],
    settings: [
      { mode: 'standard', cues: ['colour', 'audio'], n: 2, variable: false, roundMs: 3000 },
      {
        mode: 'practice',
        cues: ['position', 'image', 'side'],
        n: 4,
        variable: true,
        rounds: 22,
        paceMs: 1500,
        lures: 50,
      },
      { mode: 'self-paced', cues: ['position', 'audio'], n: 2 },
      { mode: 'squares', squares: 3, audio: true, n: 2, paceMs: 3000 },
      { mode: 'reversed', cues: ['colour', 'side'], n: 3, paceMs: 2000 },
      { mode: 'arithmetic', operators: ['+', '-', '×'], n: 2 },
    ],
  },
  'math-race': {
    bot: () => raceBot(2500, 75),
    settings: [
      { level: 'easy' },
      { level: 'medium' },
      { level: 'hard' },
      { level: 'custom', operators: ['-', '×'], tables: [2, 5, 10] },
      { level: 'sprint' },
      { level: 'easy', minutes: 2 },
      { level: 'facts', facts: ['7×8', '6×9', '56÷7', '13-5', '8+9'] },
      { ...ranges, firstFrom: 2, secondFrom: 2, seconds: 30, missing: false, negatives: false },
      { ...ranges, firstFrom: -9, secondFrom: -9, seconds: 45, missing: true, negatives: true },
    ],
  },
  cognizance: {
    bot: () => memoryBot(600),
    settings: [
      { size: 'basic' },
      { size: 'hard' },
      {
        size: 'easy',
        cards: 'sums',
        questions: ['7 × 8', '13 - 5', '144 ÷ 12', '8 + 5', '25 × 25', '5 - 5'],
      },
    ],
  },
  lesson: {
    bot: () => lessonBot(5000, 80),
    settings: [
      { mode: 'placement', start: 'times', pace: 'usual' },
      {
        mode: 'lesson',
        minutes: 3,
        stage: 'times-7',
        pace: 'more',
        teach: ['7×7', '7×11', '7×12', '11×11'],
        steady: ['1+2', '2+2', '2+3', '1+4'],
        known: [63],
        review: ['7×8', '13-5', '6×9', '8÷2', '4+9'],
        stars: [2, 1],
      },
      { mode: 'fix', pace: 'usual', teach: ['7×8', '128+347'], steady: ['2+3'], known: [] },
    ],
  },
  'tables-check': { bot: () => checkBot(1500, 80), settings: [{}] },
  practice: {
    bot: () => quizBot(2000, 70),
    variations: [{ mode: 'weak', facts: [] }],
    settings: [
      { mode: 'weak', timed: false, facts: ['7×8', '6+9', '12×12', '1×1'] },
      { mode: 'tables', tables: [2, 5], timed: true, facts: [] },
    ],
  },
};
