import { expect, test } from 'vitest';
import { settingsToPin } from '../../testing/modes';
import { playedRecord } from '../../testing/records';
import { SAMPLES } from '../../testing/samples';
import { range } from '../engine/random';
import pinned from '../games/fixtures/format-1.json';
import { ALL_RULES } from '../games/rules';
import { addToFacts } from './facts';
import { factOfRound } from './round-fact';

const differing = (rounds) => rounds.filter((round) => factOfRound(round) !== round.fact);

test.each([
  ['8 × 7', 56, '7×8'],
  ['13 - 4', null, '4+9'],
  ['72 ÷ 9', 7, '8×9'],
  ['13 × 4', 52, undefined],
  ['7 ÷ 0', 0, undefined],
  ['Multiples of 4', 38, '4×10'],
  ['Multiples of 4', 0, undefined],
  ['Factors of 12', 3, '3×4'],
  ['Factors of 12', 5, undefined],
  ['Squares up to 225', 50, '7×7'],
  ['Primes up to 60', 7, undefined],
  ['pair', 3, undefined],
])('%s, answered with %s, exercised %s', (subject, given, fact) => {
  expect(factOfRound({ subject, given })).toBe(fact);
});

test('it is the fact that the released app recorded', () => {
  const rounds = pinned.flatMap(({ result }) => result.rounds);
  expect(rounds.filter(({ fact }) => fact).length).toBeGreaterThan(100);
  expect(differing(rounds)).toEqual([]);
});

// A lesson's rounds hold no fact.
test.each(ALL_RULES.filter(({ id, version }) => version === 1 && id !== 'lesson'))(
  'it is the fact that version 1 of $id writes, in every mode',
  (rules) => {
    const all = settingsToPin(rules);
    const rounds = range(0, 119).flatMap((index) => {
      const settings = all[index % all.length];
      const bots = range(1, rules.seats(settings)).map(SAMPLES[rules.id].bot);
      return playedRecord(rules, settings, `seed${index}`, bots).result.rounds;
    });
    expect(rounds.length).toBeGreaterThan(1000);
    expect(differing(rounds)).toEqual([]);
  },
);

test('the fact map counts a round that holds no fact', () => {
  const round = { at: 900, took: 900, right: true, subject: '8 × 7', expected: 56, given: 56 };
  const facts = {};
  addToFacts(facts, { ending: 'finished', startedAt: 5000, result: { rounds: [round] } });
  expect(facts).toEqual({ '7×8': { tries: 1, right: 1, recent: [[5900, true, 900]] } });
});
