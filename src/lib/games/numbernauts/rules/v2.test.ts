import { describe, expect, test } from 'vitest';
import { playedRecord } from '../../../../testing/records';
import { Match } from '../../../engine/match';
import { newLog } from '../../../engine/new-log';
import { range } from '../../../engine/random';
import { standingOf } from '../../../engine/standing';
import { oldestRulesFor } from '../../../engine/versions';
import { missesOf } from '../../../stats/learn/misses';
import { astronautBot } from './bot';
import { numbernauts } from './v1';
import { numbernautsTwo, type NumbernautsSettings } from './v2';

const EQUALS = { mode: 'equals' } as const;

/** Judges a sum as it is written, by counting and with none of the product's arithmetic. */
function isEqual(sum: string, target: number): boolean {
  const [left, sign, right] = sum.split(' ');
  const heap = (size: string | number) => 'o'.repeat(Number(size));
  if (sign === '+') return heap(left) + heap(right) === heap(target);
  if (sign === '-') return heap(left) === heap(target) + heap(right);
  if (sign === '×') return heap(left).repeat(Number(right)) === heap(target);
  return heap(left) === heap(target).repeat(Number(right));
}

function begin(settings: NumbernautsSettings, seed = 'sums') {
  const match = new Match(numbernautsTwo, settings, seed);
  function take(cell: number) {
    match.play(cell, 0, match.at);
    match.play('collect', 0, match.at);
    match.advance(match.at + 1500);
  }
  const record = () =>
    match.record(newLog({ game: 'numbernauts', version: 2, settings, seed }, 'fresh'), 'stopped');
  return { match, take, record };
}

const equalsAt = (level: number, seed: string) =>
  begin({ mode: 'from-level', run: 'equals', level }, seed);

describe.each(range(1, 26))('level %i of Equals', (level) => {
  test('has 30 different short sums, of which 15 fit, and a sign tells nothing', () => {
    for (const seed of range(1, 20)) {
      const { target, sums } = equalsAt(level, `s${seed}`).match.view(0).equals;
      const signs = (fit: boolean) =>
        sums.flatMap((sum) => (isEqual(sum, target) === fit ? sum.split(' ')[1] : [])).sort();
      expect(new Set(sums).size).toBe(30);
      expect(signs(true)).toHaveLength(15);
      expect(signs(false)).toEqual(signs(true));
      expect(sums.filter((sum) => !/^(\d\d? [-+×÷] \d|\d [+×] \d\d)$/.test(sum))).toEqual([]);
    }
  });

  test('rewards exactly the cells that an independent count finds to fit', () => {
    for (const cell of range(0, 29)) {
      const { match, take } = equalsAt(level, 'judge');
      const { target, sums } = match.view(0).equals;
      take(cell);
      const { score, stats } = match.result(0);
      expect([score, stats.lives]).toEqual(isEqual(sums[cell], target) ? [10, 3] : [0, 2]);
    }
  });
});

test('Equals begins with adding and taking away, and brings in × and then ÷', () => {
  const levels = [1, 3, 5].map((level) => equalsAt(level, 's').match.view(0).equals);
  expect(levels.map(({ target }) => target)).toEqual([10, 12, 6]);
  expect(
    levels.map(({ sums }) => [...new Set(sums.join('').match(/[-+×÷]/g))].sort().join('')),
  ).toEqual(['+-', '+-×', '+-×÷']);
});

test('fifteen sums open the next level, which has a new target', () => {
  const { match, take } = begin(EQUALS);
  const { sums } = match.view(0).equals;
  sums.forEach((sum, cell) => isEqual(sum, 10) && take(cell));
  expect(match.play('next', 0, match.at)).toBe(true);
  expect(match.view(0)).toMatchObject({ level: 2, found: 0, equals: { target: 7 } });
  expect(match.view(0).cells.filter((value) => value === 7)).toHaveLength(15);
});

test('a wrong sum is a miss of that fact', () => {
  const { match, take, record } = begin(EQUALS);
  match.state = { ...match.state, cells: [15], equals: { target: 12, sums: ['5 × 3'] } };
  take(0);
  expect(record().result.rounds).toMatchObject([
    { subject: '5 × 3', expected: 15, given: 12, right: false },
  ]);
  expect(missesOf(record())).toEqual(['3×5']);
});

test.each([
  [1000, null],
  [300, null],
  [60, 'too-fast'],
])('Equals has its own leaderboard, where %i ms of thought for a sum is %s', (pace, verdict) => {
  const record = playedRecord(numbernautsTwo, EQUALS, 'pace', [astronautBot(pace, 98)]);
  expect(record.result.score).toBeGreaterThan(150);
  expect(standingOf(numbernautsTwo, record)).toMatchObject({
    board: 'numbernauts/equals',
    unrankedReason: verdict,
  });
});

test('practice from a level has that level’s rule and aliens, and no leaderboard', () => {
  const { match, record } = begin({ mode: 'from-level', run: 'arcade', level: 9 });
  expect(match.view(0)).toMatchObject({ level: 9, criterion: 8, aliens: { length: 3 } });
  expect(standingOf(numbernautsTwo, record())).toMatchObject({
    topFive: 'numbernauts/arcade-from-9',
    board: null,
    unrankedReason: 'custom',
  });
});

test('only the new modes are stamped with version 2', () => {
  const draft = { criterion: 0, rival: 'friend', run: 'classic', level: 4 };
  const versions = ['classic', 'arcade', 'practice', 'versus', 'equals', 'from-level'].map(
    (mode) => oldestRulesFor([numbernauts, numbernautsTwo], { ...draft, mode })?.version,
  );
  expect(versions).toEqual([1, 1, 1, 1, 2, 2]);
});
