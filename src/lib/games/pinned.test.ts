import { describe, expect, test } from 'vitest';
import { dealHash } from '../../testing/deal-hash';
import { isOfMode, modesOf } from '../../testing/modes';
import { futureRace } from '../../testing/future-version';
import { verify } from '../engine/verify';
import { calculete } from './calculete/rules/v1';
import { ALL_INFOS } from './catalog';
import deals from './fixtures/deals.json';
import firstRecords from './fixtures/format-1.json';
import laterRecords from './fixtures/modes.json';
import { CRITERIA } from './numbernauts/rules/criteria';
import { ALL_RULES, rulesFor } from './rules';

const records = [...firstRecords, ...laterRecords];

function modesMissingFrom(pinned, rules) {
  const own = pinned.filter(({ game, version }) => game === rules.id && version === rules.version);
  return modesOf(rules).filter((mode) => !own.some(({ settings }) => isOfMode(settings, mode)));
}

test.each(records)('a recorded game of $game still replays to its result: $settings', (record) => {
  expect(verify(record, ALL_RULES)).toMatchObject({ ok: true });
});

test.each(deals)('version $version of $game still deals the same: $settings', (pinned) => {
  expect(dealHash(rulesFor(pinned), pinned.settings)).toBe(pinned.hash);
});

// `npx tsx scripts/pin-records.ts` adds what these tests miss.
describe.each([
  ['a recorded game', records],
  ['a hash of its deals', deals],
])('%s is pinned', (_, pinned) => {
  test.each(ALL_RULES)('for every mode of version $version of $id', (rules) => {
    expect(modesMissingFrom(pinned, rules)).toEqual([]);
  });

  test.each(ALL_INFOS)('for every leaderboard of $id', ({ id, boards }) => {
    const own = pinned.filter(({ game }) => game === id);
    const covered = own.map((entry) => rulesFor(entry).category(entry.settings).board);
    expect(boards.map((board) => board.id).filter((board) => !covered.includes(board))).toEqual([]);
  });
});

test('the deals of every Numbernauts criterion are pinned', () => {
  const covered = new Set(deals.flatMap(({ settings }) => settings.criterion ?? []));
  expect(covered).toEqual(new Set(CRITERIA.keys()));
});

test('modes are read from nested variants, and a new level or switch is found missing', () => {
  expect(modesOf(calculete)).toHaveLength(12);
  expect(modesOf(calculete)).toContainEqual({ mode: 'custom', level: 'hard', timed: false });
  expect(modesMissingFrom(records, { ...futureRace, version: 1 })).toEqual([
    { level: 'easy', noSkips: true },
    { level: 'medium', noSkips: true },
    { level: 'hard', noSkips: true },
    { level: 'custom', noSkips: true },
    { level: 'expert' },
    { level: 'expert', noSkips: true },
  ]);
});
