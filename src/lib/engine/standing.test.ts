import { expect, test } from 'vitest';
import { calculeteRecord, playedRecord } from '../../testing/records';
import { quizBot } from '../games/shared/rules/quiz-bot';
import { calculete } from '../games/calculete/rules/v1';
import { standingOf } from './standing';

const easy = { mode: 'classic', level: 'easy' };
const standing = (change) => standingOf(calculete, { ...calculeteRecord('abc'), ...change });

test('a fresh game enters the top five and its leaderboard', () => {
  expect(standing({})).toMatchObject({
    topFive: 'calculete/classic-easy',
    board: 'calculete/classic-easy',
    dealBoard: 'calculete/classic-easy@1:abc',
    unrankedReason: null,
  });
});

test.each([
  { origin: 'challenge' },
  { origin: 'daily' },
  { origin: 'daily', ending: 'abandoned' },
  { ending: 'abandoned' },
])('%j counts on its own leaderboard alone', (change) => {
  expect(standing(change)).toMatchObject({
    topFive: null,
    board: null,
    dealBoard: 'calculete/classic-easy@1:abc',
  });
});

test.each(['live', 'imported'])('a game that is %s counts nowhere', (origin) => {
  expect(standing({ origin })).toMatchObject({ topFive: null, board: null, dealBoard: null });
});

test.each([
  ['paused', { pauses: [5000] }],
  ['mostly-wrong', playedRecord(calculete, easy, 'guess', [quizBot(1000, 30)])],
  ['quick-median', playedRecord(calculete, easy, 'quick', [quizBot(100, 100)])],
])('%s keeps a game on this device but off Everyone', (reason, change) => {
  expect(standing(change).board).toBe('calculete/classic-easy');
  expect(standing(change).unrankedReason).toBe(reason);
});

test.each([
  ['2026-12-25T23:59:59.999Z', 0, 'daily', 'daily'],
  ['2026-12-26T00:00Z', 0, 'daily', 'late'],
  ['2026-12-26T05:59Z', -360, 'daily', 'daily'],
  ['2026-12-25T11:00Z', 780, 'daily', 'late'],
  ['2026-12-25T12:00Z', 0, 'challenge', 'challenge'],
  ['2026-12-27T12:00Z', 0, 'challenge', 'late'],
])(
  'the game of 25 December, begun at %s, %i minutes east, as %s, is %s',
  (time, utcOffset, origin, reason) => {
    const game = { seed: 'daily-2026-12-25', startedAt: Date.parse(time), utcOffset, origin };
    expect(standing(game).unrankedReason).toBe(reason);
  },
);
