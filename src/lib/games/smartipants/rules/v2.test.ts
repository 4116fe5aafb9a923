// What should match is worked out here from what a player saw, with no code of the rules.
import { describe, expect, test } from 'vitest';
import { playedRecord } from '../../../../testing/records';
import { Match } from '../../../engine/match';
import { standingOf } from '../../../engine/standing';
import { oldestRulesFor } from '../../../engine/versions';
import { nBackBot } from './bot';
import { smartipants } from './v1';
import { smartipantsTwo } from './v2';

const SELF_PACED = { mode: 'self-paced', cues: ['position', 'audio'], n: 2 };
const SQUARES = { mode: 'squares', squares: 4, audio: true, n: 2, paceMs: 3000 };
const REVERSED = { mode: 'reversed', cues: ['colour', 'side'], n: 3, paceMs: 2000 };
const ARITHMETIC = { mode: 'arithmetic', operators: ['+', '-', '×'], n: 2 };
const EVERY_N = Array.from({ length: 20 }, (_, index) => index + 1);
const SEEDS = ['a', 'b', 'c', 'd', 'e'];

/** Lets a game go by with no press, and gives what each round showed and how it was judged. */
function watch(settings, seed) {
  const match = new Match(smartipantsTwo, settings, seed);
  const seen = [];
  while (!match.isOver) {
    const { round, showing, stimuli } = match.view(0);
    if (showing) seen[round] = stimuli;
    if (!match.play('next', 0, match.at) && !match.play(0, 0, match.at))
      match.advance(match.wakesAt);
  }
  const { rounds } = match.result(0);
  const expected = (subject) =>
    rounds.filter((round) => round.subject === subject).map((round) => round.expected);
  return { seen, expected, row: (track) => seen.map((stimuli) => stimuli[track]) };
}

function sameAsNBack(row, n) {
  return row.slice(n).map((now, index) => Number(now === row[index]));
}

function sameAsLastBlockBackwards(row, n) {
  const blocks = [];
  for (const rest = [...row]; rest.length > 0;) blocks.push(rest.splice(0, n));
  return blocks.slice(1).flatMap((block, index) => {
    const backwards = [...blocks[index]].reverse();
    return block.map((now, place) => Number(now === backwards[place]));
  });
}

function expectMatches(settings, tracks, matchesOf) {
  for (const seed of SEEDS) {
    const { expected, row } = watch(settings, seed);
    for (const track of tracks) {
      const matches = matchesOf(row(track), settings.n);
      expect(expected(track)).toEqual(matches);
      expect([matches.length, matches.filter(Boolean).length]).toEqual([20, 6]);
    }
  }
}

test('the checks themselves give the known answers', () => {
  expect(sameAsNBack([...'ABABCB'], 2)).toEqual([1, 1, 0, 1]);
  expect(sameAsLastBlockBackwards([...'ABCCBAABD'], 3)).toEqual([1, 1, 1, 1, 1, 0]);
  expect(sameAsLastBlockBackwards([...'ABCABC'], 3)).toEqual([0, 1, 0]);
});

describe.each(EVERY_N)('at n = %i', (n) => {
  test('self-paced matches are those n back, six a cue', () => {
    expectMatches({ ...SELF_PACED, n }, SELF_PACED.cues, sameAsNBack);
  });

  test('reversed matches are those of the last block read backwards, six a cue', () => {
    expectMatches({ ...REVERSED, n }, REVERSED.cues, sameAsLastBlockBackwards);
  });

  test.each([2, 3, 4])('each of %i squares matches on its own, in a cell of its own', (squares) => {
    const names = ['square1', 'square2', 'square3', 'square4'].slice(0, squares);
    expectMatches({ ...SQUARES, squares, n }, [...names, 'audio'], sameAsNBack);
    for (const stimuli of watch({ ...SQUARES, squares, n }, 'a').seen) {
      const cells = names.map((name) => stimuli[name]);
      expect([0, 1, 2, 3, 4, 5, 6, 7].filter((cell) => cells.includes(cell))).toHaveLength(squares);
    }
  });

  test('arithmetic asks for the sum, difference or product with the number n back', () => {
    for (const seed of SEEDS) {
      const { seen, expected } = watch({ ...ARITHMETIC, n }, seed);
      const answers = seen.slice(n).map(({ number: now, operator }, index) => {
        const then = seen[index].number;
        return [now + then, Math.max(now, then) - Math.min(now, then), now * then][operator];
      });
      expect(answers).toHaveLength(20);
      expect(expected('number')).toEqual(answers);
    }
  });
});

test('arithmetic deals only the chosen operators, and the numbers 1 to 9', () => {
  const seen = SEEDS.flatMap((seed) => watch({ ...ARITHMETIC, operators: ['×'] }, seed).seen);
  expect(new Set(seen.map(({ operator }) => operator))).toEqual(new Set([undefined, 2]));
  expect(new Set(seen.map(({ number }) => number))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9]));
});

test('a self-paced round waits, and a second Next in the blank after it skips nothing', () => {
  const match = new Match(smartipantsTwo, SELF_PACED, 'a');
  match.advance(60_000);
  expect(match.view(0)).toMatchObject({ round: 0, showing: true, nextSounds: null });
  expect([match.play('next', 0, 60_000), match.play('next', 0, 60_399)]).toEqual([true, false]);
  expect(match.view(0)).toMatchObject({ round: 1, showing: false });
  match.advance(60_400);
  expect(match.view(0)).toMatchObject({ round: 1, showing: true });
});

test('arithmetic takes Next while it only shows, and then a number, which it marks', () => {
  const match = new Match(smartipantsTwo, { ...ARITHMETIC, operators: ['+'], n: 1 }, 'a');
  const first = match.view(0).stimuli.number;
  expect([match.play(5, 0, 0), match.play('next', 0, 0)]).toEqual([false, true]);
  const inputs = ['next', 'audio', -1, 100, 99];
  expect(inputs.map((input) => match.play(input, 0, 1000))).toEqual([
    ...[false, false, false, false],
    true,
  ]);
  const second = watch({ ...ARITHMETIC, operators: ['+'], n: 1 }, 'a').seen[1].number;
  expect(match.view(0).answer).toEqual({ right: false, given: 99, expected: first + second });
  match.advance(1700);
  expect(match.view(0).answer).toBeUndefined();
});

test('a timed round cannot be hurried', () => {
  expect(new Match(smartipantsTwo, REVERSED, 'a').play('next', 0, 600)).toBe(false);
});

test.each([
  [SELF_PACED, 40, 'self-paced-position-audio-2'],
  [SQUARES, 100, 'squares-square1-square2-square3-square4-audio-2-3000'],
  [REVERSED, 40, 'reversed-colour-side-3-2000'],
  [ARITHMETIC, 20, 'arithmetic-+---×-2'],
])('a perfect game of %j has a top five of its own, and no leaderboard', (settings, score, id) => {
  const record = playedRecord(smartipantsTwo, settings, 'a', [nBackBot(100)]);
  expect(record.result).toMatchObject({ score, stats: { accuracy: 1000 } });
  expect(standingOf(smartipantsTwo, record)).toMatchObject({
    topFive: `smartipants/${id}`,
    board: null,
    unrankedReason: 'custom',
  });
  expect(record.result.rounds.filter((round) => 'fact' in round)).toEqual([]);
});

test.each([
  [{ mode: 'standard', cues: ['audio'], n: 2, variable: false, roundMs: 3000, squares: 3 }, 1],
  [SELF_PACED, 2],
  [{ ...SQUARES, squares: 5 }, undefined],
  [{ ...ARITHMETIC, operators: ['÷'] }, undefined],
])('%j is played under version %s', (settings, version) => {
  expect(oldestRulesFor([smartipants, smartipantsTwo], settings)?.version).toBe(version);
});
