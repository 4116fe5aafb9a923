import { afterEach, describe, expect, test, vi } from 'vitest';
import { dailyRecord } from '../../../testing/daily';
import { range } from '../../engine/random';
import type { GameRecord } from '../../engine/record';
import { dailyDeal } from '../../games/daily';
import { rulesOf, type Game } from '../../games/game';
import { loadGame } from '../../games/load';
import { findCode } from '../find-code';
import { openCode } from '../open';
import { dailyTitle, dayOfDeal, daysIn, shiftMonth, timeUntilNext } from './days';
import { describePlace } from './place';
import { shareText } from './share-text';

const PAGE = 'https://wits.example.org/challenge';
const DAYS = {
  cognizance: '2026-12-22',
  'math-race': '2026-12-23',
  numbernauts: '2026-12-24',
  calculete: '2026-12-25',
  smartipants: '2026-12-26',
};
const games = await Promise.all(Object.keys(DAYS).map(loadGame));
const gameOf = (record: GameRecord) => games.find((game) => game?.info.id === record.game) as Game;

afterEach(() => vi.unstubAllEnvs());

test('games are numbered by the day, and a clock that is years behind gives no number', () => {
  expect(['2026-01-01', '2026-12-25', '2028-03-01', '1970-01-01'].map(dailyTitle)).toEqual([
    'Daily #1',
    'Daily #359',
    'Daily #791',
    'Daily game',
  ]);
});

test.each([
  ['2026-12-25T00:00', 'Next in 24 h'],
  ['2026-12-25T16:50', 'Next in 7 h'],
  ['2026-12-25T23:00', 'Next in 1 h'],
  ['2026-12-25T23:01', 'Next in 59 min'],
  ['2026-12-31T23:59:59', 'Next in 1 min'],
  // The clocks go back on this night.
  ['2026-10-25T00:00', 'Next in 25 h'],
])('at %s in Berlin, the card says "%s"', (time, text) => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  expect(timeUntilNext(new Date(time))).toBe(text);
});

test('a month of the archive has its real days up to today, the newest first', () => {
  expect(daysIn('2026-12', '2026-12-02')).toEqual(['2026-12-02', '2026-12-01']);
  expect(daysIn('2028-02', '2030-01-01')).toHaveLength(29);
  expect([shiftMonth('2026-12', 1), shiftMonth('2027-01', -1)]).toEqual(['2027-01', '2026-12']);
});

test.each([
  ['daily-2026-12-25', { origin: 'daily', deal: dailyDeal('2026-12-25') }],
  ['daily-2026-01-01).', { origin: 'daily', deal: dailyDeal('2026-01-01') }],
  ['daily-archive', { month: '2026-12' }],
  ['daily-archive-2026-01', { month: '2026-01' }],
  ['daily-2026-12-26', 'future-day'],
  ['daily-archive-2027-01', 'future-day'],
  ['daily-2025-12-31', 'before-first-day'],
  ['daily-0000-01-01', 'before-first-day'],
  ['daily-2026-02-29', 'no-such-day'],
  ['daily-2026-13-01', 'no-such-day'],
  ['daily-2026-1-5', 'no-such-day'],
  ['daily-2026-12', 'no-such-day'],
  ['daily-', 'no-such-day'],
  ['daily-archive-soon', 'no-such-day'],
])('on Christmas Day, #%s opens %j', (code, opened) => {
  expect(openCode(findCode(`${PAGE}#${code}`), '2026-12-25')).toEqual(opened);
});

test('a daily seed with other settings is no daily game', () => {
  const deal = dailyDeal('2026-12-25');
  expect(dayOfDeal(deal)).toBe('2026-12-25');
  expect(dayOfDeal({ ...deal, settings: { mode: 'classic', level: 'hard' } })).toBeUndefined();
  expect(dayOfDeal({ ...deal, seed: 'daily-2026-99-99' })).toBeUndefined();
});

describe('the copied result', () => {
  /** `pattern` has a + for each right round, and a - for each wrong one. */
  function linesOf(day: string, pattern?: string, fields = {}) {
    const played = dailyRecord(day, fields);
    const [round] = played.result.rounds;
    const rounds = pattern?.split('').map((sign) => ({ ...round, right: sign === '+' }));
    const record = rounds ? { ...played, result: { ...played.result, score: 9, rounds } } : played;
    return shareText(gameOf(record), record, day, PAGE).split('\n');
  }

  test('has the number, the score, the strip and a link to the day', () => {
    expect(linesOf(DAYS.calculete, '++-++++++-+-')).toEqual([
      'Pocketwits · Daily #359',
      'Calculete · 9 points',
      '🟩🟩❌🟩🟩🟩🟩🟩🟩❌',
      '🟩❌',
      `${PAGE}#daily-2026-12-25`,
    ]);
  });

  test('says if the game was late or unfinished', () => {
    const [heading, score, link] = linesOf(DAYS.smartipants, '', { utcOffset: 720 });
    expect(heading).toBe('Pocketwits · Daily #360 · Played late');
    expect(score).toMatch(/, not finished$/);
    expect(link).toBe(`${PAGE}#daily-2026-12-26`);
  });

  test('keeps a long game to three lines of marks', () => {
    const lines = linesOf(DAYS.numbernauts, `---+-+${'+'.repeat(84)}`);
    expect(lines.slice(2, -1)).toEqual([`❌🟨${'🟩'.repeat(8)}`, '🟩'.repeat(10), '🟩'.repeat(10)]);
  });

  test.each([DAYS.smartipants, DAYS.cognizance])('hides which rounds were right on %s', (day) => {
    expect(linesOf(day, '-+-++')).toEqual(linesOf(day, '+++--'));
  });

  test.each(Object.entries(DAYS))('tells nothing of what %s asked', (id, day) => {
    const record = dailyRecord(day);
    const rounds = record.result.rounds.map(({ right }) => ({ right }));
    const blank = { ...record, inputs: [], result: { ...record.result, rounds } } as never;
    const game = gameOf(record);
    const text = shareText(game, record, day, PAGE);
    expect(record.game).toBe(id);
    expect(text).toContain('🟩');
    expect(shareText(game, blank, day, PAGE)).toBe(text);
  });
});

describe('the place among everyone', () => {
  /** Each row differs from the player's own game by one of `changes`. */
  function placeOf(day: string, changes: object[], more = {}) {
    const record = dailyRecord(day);
    const { stats } = record.result;
    const rows = changes.map((change) => ({
      score: 20,
      stats: { ...stats, ...change },
      ...change,
    }));
    const board = { rows, players: rows.length, own: null, ...more } as never;
    const mine = { ...record, result: { ...record.result, score: 20 } };
    return describePlace(rulesOf(gameOf(record), record), mine, board);
  }

  test('is the server’s for a listed player', () => {
    expect(placeOf(DAYS.calculete, [{}], { own: { rank: 71 }, players: 300 })).toBe(
      'You are number 71 of 300 players.',
    );
  });

  test.each([
    [DAYS.calculete, [{ score: 21 }, { score: 20 }, { score: 3 }]],
    [DAYS.cognizance, [{ score: 12 }, { timeMs: 1 }, { score: 21 }]],
    [DAYS.smartipants, [{ accuracy: 1000 }, {}, { accuracy: 10 }]],
  ])('follows the order of the game of %s for a guest', (day, rows) => {
    expect(placeOf(day, rows)).toBe('You would be number 3 of 4 players.');
  });

  test('is not guessed below the rows that the server sends', () => {
    const top = range(1, 50).map(() => ({ score: 30 }));
    expect(placeOf(DAYS.calculete, top)).toBe('You would be number 51 of 51 players.');
    expect(placeOf(DAYS.calculete, top, { players: 80 })).toBe(
      'This score is outside the top 50 of 80 players.',
    );
    expect(placeOf(DAYS.calculete, [])).toBe('Nobody is on this day’s board yet.');
  });
});
