import { expect, test } from 'vitest';
import { playedRecord } from '../../testing/records';
import { addFutureVersion, FUTURE_VERSION, futureRace } from '../../testing/future-version';
import { liveGameFor, newestLiveGames, oldestLiveGameFor } from '../games/live-games';
import { raceBot } from '../games/math-race/rules/bot';
import { mathRace } from '../games/math-race/rules/v1';
import { ALL_RULES } from '../games/rules';
import { verify } from './verify';
import { oldestRulesFor } from './versions';

const race = (rules, settings, fields) =>
  playedRecord(rules, settings, 'abc', [raceBot(2500, 90)], fields);

test.each([
  ['a released level', { level: 'easy' }, 1],
  ['a draft with fields of another level', { level: 'easy', tables: [2] }, 1],
  ['tables out of order', { level: 'custom', operators: ['×'], tables: [5, 2] }, 1],
  ['a new level', { level: 'expert' }, FUTURE_VERSION],
  ['a new setting that version 1 would drop', { level: 'easy', noSkips: true }, FUTURE_VERSION],
  ['an unknown level', { level: 'wild' }, undefined],
  ['a bad value of a new setting', { level: 'easy', noSkips: 7 }, undefined],
])('%s is stamped with the oldest version that plays it', (_, settings, version) => {
  expect(oldestRulesFor([mathRace, futureRace], settings)?.version).toBe(version);
  addFutureVersion();
  expect(oldestLiveGameFor('math-race', settings)?.rules.version).toBe(version);
});

test('the lobby offers each game once, and a room finds the version that it names', () => {
  addFutureVersion();
  expect(newestLiveGames().map(({ rules }) => rules.id)).toEqual([
    'math-race',
    'numbernauts',
    'smartipants',
  ]);
  expect(newestLiveGames()[0].rules).toBe(futureRace);
  expect(liveGameFor('math-race').rules).toBe(futureRace);
  expect(liveGameFor('math-race', 1).rules).toBe(mathRace);
  expect(liveGameFor('math-race', FUTURE_VERSION + 1)).toBeUndefined();
});

test('a game of a new version waits until that version is known', () => {
  const record = race(futureRace, { level: 'expert' });
  expect(verify(record, ALL_RULES)).toMatchObject({ fault: 'newer' });
  addFutureVersion();
  expect(verify(record, ALL_RULES)).toMatchObject({ ok: true });
});

test('a version 1 deal verifies only if it was played under version 1', () => {
  addFutureVersion();
  expect(verify(race(mathRace, { level: 'easy' }), ALL_RULES)).toMatchObject({ ok: true });
  const misplayed = race(futureRace, { level: 'easy' }, { version: 1 });
  expect(verify(misplayed, ALL_RULES)).toMatchObject({ fault: 'replay' });
});
