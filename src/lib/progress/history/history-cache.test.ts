import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { calculeteRecord, playedRecord } from '../../../testing/records';
import { randomId } from '../../engine/new-log';
import { range } from '../../engine/random';
import type { GameRecord } from '../../engine/record';
import { nBackBot } from '../../games/smartipants/rules/bot';
import { smartipants } from '../../games/smartipants/rules/v1';
import { bestOf, personalBests } from '../../stats/bests';
import { DAY, dayAt } from '../../stats/days';
import { streaksOf } from '../../stats/streak';
import { totalsOf } from '../../stats/totals';
import { DeviceDatabase } from '../../storage/database';
import { addGames } from '../../storage/games';
import { countGames } from '../../storage/profiles/profiles';
import { historyRepository } from '../../storage/repositories/history';
import { dateName } from '../dates';
import { filtered, narrowed, settingOptions } from '../filter';
import { loadHistoryCache } from './history-cache';

const NOON = Date.parse('2025-06-20T12:00Z');
const TEMPLATE = calculeteRecord('a');
let db: DeviceDatabase;

beforeEach(() => {
  db = new DeviceDatabase(randomId());
  vi.stubEnv('TZ', 'UTC');
});
afterEach(() => vi.unstubAllEnvs());

function game(
  id: string,
  daysAgo: number,
  score = 10,
  fields: Partial<GameRecord> = {},
): GameRecord {
  const result = { ...TEMPLATE.result, score };
  return { ...TEMPLATE, id, startedAt: NOON - daysAgo * DAY, utcOffset: 0, result, ...fields };
}

async function after(...records: GameRecord[]) {
  await addGames(db, 'me', records, 'server');
  return loadHistoryCache(historyRepository(db), 'me', await countGames(db, 'me'));
}

const ids = (entries: Iterable<{ id: string }>) => [...entries].map(({ id }) => id).join('');

describe('the cache', () => {
  test('takes games in any order, and equals one that is built again', async () => {
    await after(game('c', 3));
    await after(game('e', 1));
    await after(game('a', 5), game('f', 0));
    const grown = await after(game('b', 4), game('d', 2));
    expect(ids(grown.entries)).toBe('abcdef');
    await db.cache.clear();
    expect(await after()).toEqual(grown);
  });

  test('reads only the new games', async () => {
    await after(...range(1, 50).map((day) => game(`g${day}`, day)));
    await addGames(db, 'me', [game('new', 0)], 'device');
    const read = new Set<string>();
    db.games.hook('reading', (row) => (read.add(row.id), row));
    expect((await loadHistoryCache(historyRepository(db), 'me', 51)).entries).toHaveLength(51);
    expect([...read]).toEqual(['new', 'g1']);
  });

  test('never shows the games of a removed profile that had the same id', async () => {
    await after(game('a', 1));
    await Promise.all([db.games.clear(), db.records.clear()]);
    expect(ids((await after(game('b', 1))).entries)).toBe('b');
  });

  test('a game from a newer version is listed, but not charted', async () => {
    const historyCache = await after(
      game('a', 2),
      game('b', 1, 5, { game: 'chess' }),
      game('c', 0, 5, { version: 9 }),
    );
    expect(historyCache.entries.map(({ setting }) => historyCache.settings[setting].game)).toEqual([
      'calculete',
      'chess',
      'calculete',
    ]);
    expect(narrowed(historyCache, { game: '', setting: '' }).latest?.id).toBe(
      'calculete/classic-easy',
    );
  });
});

describe('days', () => {
  async function streaks(now = new Date(NOON)) {
    return streaksOf(totalsOf((await after()).entries).days, dayAt(now));
  }

  test('a game at 19:43 in UTC−6 counts for that day, and still does after a flight', async () => {
    const { entries } = await after(
      game('a', 0, 5, { startedAt: Date.parse('2025-06-19T19:43-06:00'), utcOffset: -360 }),
      game('b', 2),
    );
    vi.stubEnv('TZ', 'Asia/Tokyo');
    expect([...totalsOf(entries).days.keys()].map(dateName)).toEqual([
      '18 Jun 2025',
      '19 Jun 2025',
    ]);
    expect(await streaks()).toEqual({ current: 2, longest: 2 });
  });

  test('a streak lives through today, and one rest day, and ends with a second', async () => {
    expect(await streaks()).toEqual({ current: 0, longest: 0 });
    await after(...[1, 2, 4, 5, 6].map((day) => game(`g${day}`, day)));
    expect(await streaks()).toEqual({ current: 5, longest: 5 });
    expect(await streaks(new Date(NOON + 2 * DAY))).toEqual({ current: 0, longest: 5 });
  });

  test('a game dated tomorrow, before a flight west, is part of the streak', async () => {
    await after(game('a', 0), game('b', 0, 5, { utcOffset: 13 * 60 }));
    expect((await streaks()).current).toBe(2);
  });

  test('a game that was left is in the history, and in no statistic', async () => {
    const { entries } = await after(game('a', 0, 99, { ending: 'abandoned' }));
    expect([entries.length, totalsOf(entries).games, personalBests(entries).size]).toEqual([
      1, 0, 0,
    ]);
    expect((await streaks()).current).toBe(0);
  });
});

describe('personal bests', () => {
  test('each beats all before it, by its own setting, even when an older game arrives late', async () => {
    const hard = { settings: { mode: 'classic', level: 'hard' } };
    const before = await after(
      game('b', 4, 10),
      game('c', 3, 10),
      game('d', 2, 3, hard),
      game('e', 1, 15),
    );
    expect(ids(personalBests(before.entries))).toBe('bde');
    expect(ids(personalBests((await after(game('a', 5, 12))).entries))).toBe('ade');
  });

  test('the same seed played again with a better score is none', async () => {
    const { entries } = await after(game('a', 1, 10), game('b', 0, 30, { origin: 'challenge' }));
    expect(ids(personalBests(entries))).toBe('a');
  });

  test('among everyone, a player stands by the game that the server counts', async () => {
    const { entries } = await after(game('a', 1, 10), game('b', 0, 30, { pauses: [500] }));
    expect(bestOf(entries)?.id).toBe('a');
  });
});

test('the filter offers each setting and each ladder, and charts what compares', async () => {
  const nBack = (id: string, daysAgo: number, n: number, cues: string[]) =>
    playedRecord(
      smartipants,
      { mode: 'standard', cues, n, variable: false, roundMs: 3000 },
      id,
      [nBackBot(90)],
      { id, startedAt: NOON - daysAgo * DAY },
    );
  const historyCache = await after(
    nBack('a', 5, 10, ['audio']),
    nBack('b', 4, 2, ['audio']),
    nBack('c', 3, 2, ['image']),
    game('d', 2, 5, { settings: { mode: 'classic', level: 'hard' } }),
    game('e', 1),
  );
  const charted = (game: string, setting = '') =>
    ids(filtered(historyCache, narrowed(historyCache, { game, setting }).filter));
  const options = settingOptions(historyCache, 'smartipants');
  expect(options.map(({ label }) => label)).toEqual([
    'Every n, audio',
    'Every n, image',
    '2-back, audio',
    '2-back, image',
    '10-back, audio',
  ]);
  expect(options.map(({ value }) => charted('smartipants', value))).toEqual([
    'ab',
    'c',
    'b',
    'c',
    'a',
  ]);
  expect([
    charted(''),
    charted('calculete'),
    charted('smartipants'),
    charted('cognizance'),
  ]).toEqual(['e', 'e', 'abc', '']);
});
