import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playLesson } from '../../../../testing/lessons';
import { Match } from '../../../engine/match';
import { range, stream } from '../../../engine/random';
import { standingOf } from '../../../engine/standing';
import { verify } from '../../../engine/verify';
import { packFacts, STARTS } from '../../shared/rules/lesson-plan';
import { ALL_FACTS, stageOfFact } from '../../shared/rules/path';
import { answerTo } from '../../shared/rules/problem';
import { lesson } from './v1';

const EASY = ALL_FACTS.slice(0, 12);
const TIMES = ALL_FACTS.slice(155, 219);
const plan = (lists) => ({
  ...{ mode: 'lesson', minutes: 3, stage: 'times-7', pace: 'usual', stars: [] },
  ...{ teach: [], review: [], steady: EASY, known: packFacts((fact) => EASY.includes(fact)) },
  ...lists,
});
const placement = (start) => ({ mode: 'placement', start, pace: 'usual' });
const stageOf = ({ fact }) => stageOfFact(fact).index;

describe('placement', () => {
  test.each(STARTS)('from %s finds every place in at most 20 different questions', (start) => {
    for (const place of range(0, 42)) {
      const { record, steps } = playLesson(placement(start), { knows: (q) => stageOf(q) < place });
      expect(Math.abs(record.result.stats.place - place)).toBeLessThanOrEqual(1);
      expect(new Set(steps.map(({ fact }) => fact)).size).toBe(steps.length);
      expect(steps.length).toBeLessThanOrEqual(20);
    }
  });

  test('asks a beginner two easy sums, and neither marks nor teaches them', () => {
    const { record, steps } = playLesson(placement('adding'), { knows: () => false });
    expect(steps.map((step) => [stageOf(step), step.step, step.last, step.answer])).toEqual([
      [0, 'ask', null, null],
      [0, 'ask', null, null],
    ]);
    expect(record.result.stats.place).toBe(0);
  });

  test('asks nothing as hard after two misses in a row, however well the rest goes', () => {
    const knows = ({ number }) => number !== 4 && number !== 5;
    const stages = playLesson(placement('adding'), { knows }).steps.map(stageOf);
    expect(Math.max(...stages.slice(5))).toBeLessThan(Math.max(stages[3], stages[4]));
  });

  test('that is stopped early places nobody', () => {
    expect(new Match(lesson, placement('all'), 's').result(0).stats.place).toBeUndefined();
  });
});

test('a new fact is shown first, and only its answer goes on', () => {
  const match = new Match(lesson, plan({ teach: ['7×8'] }), 's');
  expect(match.view(0)).toMatchObject({ step: 'show', question: '7 × 8', answer: 56 });
  expect(match.play('unknown', 0, 500)).toBe(false);
  match.play(54, 0, 1000);
  expect(match.view(0)).toMatchObject({ step: 'show', number: 1, tries: 1 });
  match.play(56, 0, 2000);
  expect(match.view(0)).toMatchObject({ step: 'ask', number: 2, answer: null });
  expect(match.result(0)).toMatchObject({ rounds: [], stats: { shown: 1, wrong: 0 } });
});

test('a miss is taught, and comes back after 1, 3 and 7 others', () => {
  const { steps } = playLesson(plan({ review: ['7×8'] }), { knows: ({ number }) => number > 1 });
  const story = steps.slice(0, 16).map(({ fact, step }) => (fact === '7×8' ? step : '.'));
  expect(story.join(' ')).toBe('ask teach . ask . . . ask . . . . . . . ask');
});

test('no fact is taken on while three are unsteady, and none is asked before it is shown', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 30, max: 100 }), (seed, accuracy) => {
      const random = stream(`${seed}`, 'answers');
      const teach = TIMES.slice(0, 30);
      const knows = ({ fact }) => EASY.includes(fact) || random.chance(accuracy);
      const { steps } = playLesson(plan({ teach, review: TIMES.slice(30, 40) }), { knows });
      const owed = new Map();
      for (const { step, fact } of steps) {
        if (teach.includes(fact) && !owed.has(fact)) expect(step).toBe('show');
        owed.set(fact, step === 'ask' ? (owed.get(fact) ?? 0) - 1 : 2);
        // A fact that was steady can slip again, so only what is taken on is limited.
        const unsteady = [...owed.values()].filter((rights) => rights > 0).length;
        if (step === 'show') expect(unsteady).toBeLessThanOrEqual(3);
      }
    }),
    { seed: 2026, numRuns: 40 },
  );
});

test('a quick learner meets many new facts, and one who misses them meets few', () => {
  const shown = (knows) => playLesson(plan({ teach: TIMES }), { knows }).record.result.stats.shown;
  expect(shown(() => true)).toBeGreaterThanOrEqual(15);
  expect(shown(({ fact }) => EASY.includes(fact))).toBeLessThanOrEqual(3);
});

test('only a known fact is asked with a gap, and its round reads like any missing number', () => {
  const { steps, record } = playLesson(plan({ teach: TIMES.slice(0, 3) }));
  const gaps = steps.filter(({ gap }) => gap);
  expect(gaps.length).toBeGreaterThan(3);
  for (const { fact, question } of gaps) {
    expect(EASY).toContain(fact);
    expect(question).toMatch(/^\d \+ ▢ = \d$/);
  }
  for (const { subject, expected } of record.result.rounds)
    expect(answerTo(subject)).toBe(expected);
});

test.each([3, 5, 10])(
  'a lesson of %i minutes fills its bar, verifies and is unranked',
  (minutes) => {
    const { record, steps } = playLesson(plan({ minutes, teach: TIMES }), { pace: 6000 });
    expect(record.duration).toBe(minutes * 60_000);
    expect(steps[5 * minutes].progress).toBe(0.5);
    expect(verify(record, [lesson]).ok).toBe(true);
    expect(standingOf(lesson, record)).toMatchObject({ key: null, topFive: null, board: null });
  },
);

test('walking away does not finish a lesson', () => {
  const match = new Match(lesson, plan({ teach: ['7×8'] }), 's');
  match.play(56, 0, 600_000);
  expect([match.isOver, match.view(0).progress]).toEqual([false, 0.25]);
});

test('typing is timed from the first key, apart from thinking', () => {
  const match = new Match(lesson, plan({ review: TIMES.slice(3, 11), steady: [] }), 's');
  for (const turn of range(1, 5)) {
    match.play('typing', 0, turn * 10_000);
    expect(match.play('typing', 0, turn * 10_000 + 1)).toBe(false);
    match.play(answerTo(match.view(0).question), 0, turn * 10_000 + 1400);
  }
  expect(match.result(0).stats.keyMs).toBe(700);
});

test('fixing ends when each miss has been right twice, and its bar never falls', () => {
  const settings = {
    mode: 'fix',
    pace: 'usual',
    teach: ['7×8', '128+347'],
    steady: EASY,
    known: [],
  };
  const { steps, record } = playLesson(settings, { knows: ({ number }) => number !== 4 });
  const rights = (expected) => record.result.rounds.filter((round) => round.given === expected);
  expect(rights(56).length).toBeGreaterThanOrEqual(2);
  expect(rights(475)).toHaveLength(2);
  expect(steps.length).toBeLessThan(15);
  const bar = steps.map(({ progress }) => progress);
  expect(bar).toEqual(bar.toSorted((a, b) => a - b));
});
